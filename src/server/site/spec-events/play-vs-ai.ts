// With `play-vs-ai` the client sends whole boards, and the server works out which stored match each belongs
// to.
import { games } from '../../../games';
import { otherSeat } from '../../../games/game';
import type { Game } from '../../../games/game';
import { replay, sameJson } from '../../../games/moves';
import type { EventParsed } from '../../../protocol/socket';
import { isServersTurn, levelOf, refuseIfInPlay } from '../../matches';
import type { Core } from '../../platform/core';
import { Refusal } from '../../platform/errors';
import { opponentForLevel } from '../../seating';
import type { ComputerGames } from '../../seating';
import type { Match } from '../../matches';

const moveBetween = (game: Game, before: unknown, after: unknown): unknown =>
  game.legalMoves(before).find((move) => sameJson(game.play(before, move), after));

/** Returns the bot's last move if it was the answer to this position, as when a request is repeated. */
function earlierAnswer(match: Match, position: unknown): unknown {
  const game = games[match.gameType];
  if (match.moves.length === 0 || match.players[game.turn(position)] !== null) return undefined;
  if (match.status === 'finished' && !game.outcome(match.position)) return undefined;
  return sameJson(replay(game, match.start, match.moves.slice(0, -1)), position)
    ? match.moves.at(-1)
    : undefined;
}

export class PlayVsAi {
  private readonly inFlight = new Set<string>();

  constructor(
    private readonly core: Core,
    private readonly computer: ComputerGames,
  ) {}

  /** Returns the bot's move, or null if the game is over. */
  async answer(userId: string, request: EventParsed<'play-vs-ai'>): Promise<unknown> {
    if (this.inFlight.has(userId)) throw new Refusal('rate_limited');
    this.inFlight.add(userId);
    try {
      await this.computer.refuseIfPlayingOnline(userId);
      return await this.interpret(userId, request);
    } finally {
      this.inFlight.delete(userId);
    }
  }

  private async interpret(
    userId: string,
    { gameState, gameType, difficulty }: EventParsed<'play-vs-ai'>,
  ): Promise<unknown> {
    const { computer, core } = this;
    const game = games[gameType];
    const position = game.fromBoard?.(gameState.board);
    if (!position) throw new Refusal('invalid_payload');
    await refuseIfInPlay(core.db, { userId, gameType }, position);
    const opponent = opponentForLevel(gameType, difficulty);
    const stored = await computer.latest(userId, gameType);

    if (stored && levelOf(stored) === difficulty) {
      if (sameJson(stored.position, position) && isServersTurn(stored)) return this.botsMove(stored);
      const answer = earlierAnswer(stored, position);
      if (answer !== undefined) return answer;
    }

    const opening = game.startVaries ? undefined : moveBetween(game, game.start(core.random), position);
    if (opening !== undefined) {
      const fresh = await computer.start(userId, { gameType, opponent, seat: 0 });
      return this.botsMove(await computer.playHuman(fresh, userId, opening, 0));
    }

    if (stored?.status === 'playing' && !isServersTurn(stored)) {
      const move = moveBetween(game, stored.position, position);
      if (move !== undefined)
        return this.botsMove(await computer.playHuman(stored, userId, move, stored.moves.length));
    }

    if (game.outcome(position)) {
      await core.db.transaction((tx) => computer.abandon(tx, userId, gameType));
      return null;
    }
    const seat = otherSeat(game.turn(position));
    return this.botsMove(await computer.start(userId, { gameType, opponent, seat, from: position }));
  }

  private async botsMove(match: Match): Promise<unknown> {
    return isServersTurn(match) ? (await this.computer.reply(match)).moves.at(-1) : null;
  }
}
