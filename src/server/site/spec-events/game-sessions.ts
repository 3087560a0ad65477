// With `POST /game-sessions` an outside client posts its score, and is told what the server awarded.
import { games } from '../../../games';
import { winningMoves } from '../../../games/tactics';
import type { ComputerGames } from '../../seating';
import type { Match, Matches } from '../../matches';
import { isServersTurn, levelOf, resultFor, seatOf } from '../../matches';
import type { Core } from '../../platform/core';
import { HttpError, Refusal } from '../../platform/errors';
import type { Api } from '../../platform/http/api';
import { readGameId } from './per-game';

type Kind = NonNullable<ReturnType<typeof readGameId>>;

export function gameSessionCalls(
  api: Api,
  { db }: Core,
  { store, seats }: Matches,
  computer: ComputerGames,
): void {
  async function latestMatch(userId: string, { gameType, level }: Kind): Promise<Match | null> {
    const current = await (level ? computer.latest(userId, gameType) : seats.match(userId));
    if (current?.gameType === gameType && levelOf(current) === level && current.status !== 'waiting')
      return current;
    const result = await db.read
      .selectFrom('results')
      .select('match_id')
      .where('user_id', '=', userId)
      .where('game_type', '=', gameType)
      .where('level', level ? '=' : 'is', level)
      .orderBy('finished_at', 'desc')
      .orderBy('id', 'desc')
      .limit(1)
      .executeTakeFirst();
    return result ? store.read(result.match_id) : null;
  }

  /** Clients of `play-vs-ai` never send their winning move, so a claim plays it if the stored position has one. */
  async function playClaimedWin(match: Match, userId: string): Promise<Match | null> {
    if (match.source !== 'computer' || match.status !== 'playing' || isServersTurn(match)) return match;
    const [move] = winningMoves(games[match.gameType], match.position);
    if (move === undefined) return match;
    return computer.playHuman(match, userId, move, match.moves.length).catch((error: unknown) => {
      if (error instanceof Refusal) return store.read(match.id);
      throw error;
    });
  }

  api('POST /game-sessions', async ({ identity: { userId }, body }) => {
    const kind = readGameId(body.gameId);
    const claim = body.result.toLowerCase().replace(/^los[et]$/, 'loss');
    let match = kind && (await latestMatch(userId, kind));
    if (match && claim === 'win') match = await playClaimedWin(match, userId);
    if (!match) throw new HttpError('NO_SUCH_GAME');
    const seat = seatOf(match, userId);
    const award = match.awards[seat];
    if (!award || resultFor(match, seat) !== claim) throw new HttpError('NO_SUCH_GAME');
    return { data: { score: award.points, limitReached: award.limitReached } };
  });
}
