import { games } from '../../games';
import { winningMoves } from '../../games/tactics';
import type { Logins } from '../auth/logins';
import { userById } from '../users/users';
import type { Core } from '../platform/core';
import { HttpError, Refusal } from '../platform/errors';
import type { Api } from '../platform/http/api';
import { isBotsTurn } from '../computer/computer-games';
import { resultFor } from '../matches/finisher';
import type { Matches } from '../matches';
import { hasSeat, seatOf } from '../matches/match';
import type { Match } from '../matches/match';
import { readGameId } from './per-game';
import { ONLINE_SLOT } from '../matches/rows';
import { viewOf } from '../matches/view';

type Kind = NonNullable<ReturnType<typeof readGameId>>;

function beaconToken(body: unknown): string | null {
  const { accessToken } = ((typeof body === 'string' ? JSON.parse(body) : body) ?? {}) as Record<
    string,
    unknown
  >;
  return typeof accessToken === 'string' ? accessToken : null;
}

export function matchRoutes(api: Api, { db, now, settings }: Core, matches: Matches, logins: Logins): void {
  const { store, lookUps, presence, computer } = matches;

  async function latestMatch(userId: string, { gameType, level }: Kind): Promise<Match | null> {
    const current = await (level ? computer.latest(userId, gameType) : store.readSeated(userId, ONLINE_SLOT));
    if (current?.gameType === gameType && current.level === level && current.status !== 'waiting')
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
    if (match.kind !== 'computer' || match.status !== 'playing' || isBotsTurn(match)) return match;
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
    const award =
      match && resultFor(match, seatOf(match, userId)) === claim && match.awards[seatOf(match, userId)];
    if (!award) throw new HttpError('NO_SUCH_GAME');
    return { data: { score: award.points, limitReached: award.limitReached } };
  });

  api('POST /connect4-leave', async ({ request }) => {
    const token = beaconToken(request.body);
    const identity = token ? await logins.identify(token) : null;
    if (identity) await presence.sync(identity.userId);
    return undefined;
  });

  api('GET /invites/:code', async ({ params, identity, address }) => {
    const userId = identity?.userId ?? null;
    const match = await lookUps.any({ userId, address }, params.code);
    const host = match?.kind === 'private' ? match.players[0] : null;
    if (!match || !host) throw new HttpError('ROOM_NOT_FOUND');
    const { invitee } = match.terms;
    const isOpen = match.status === 'waiting' && (!invitee || userId === invitee || userId === host.id);
    return {
      roomId: match.id,
      gameType: match.gameType,
      clock: viewOf(match, null, now(), settings.graceMs).clock,
      isPlaying: match.status === 'playing',
      isOpen,
      isYours: userId !== null && hasSeat(match, userId),
      isChallenge: invitee === userId,
      inviter: isOpen ? (await userById(db.read, host.id)).first_name : null,
    };
  });
}
