// The server makes three kinds of move itself: those of chance, those of bots, and those that are forced.
import { games } from '../../games';
import { CHANCE, needsPast, seenBy } from '../../games/game';
import type { Mover, Seat } from '../../games/game';
import { positionsOf } from '../../games/moves';
import { pick } from '../../games/random';
import { FOLLOW_ON_GAP } from '../../protocol/constants';
import type { Core } from '../platform/core';
import { TaskTimeout, Refusal, isCancellation } from '../platform/errors';
import { isServersTurn } from './deadlines';
import { isOnline, moverIn, opponentIn, peopleIn } from './match';
import type { Match } from './match';
import type { MatchStore } from './store';
import { computerLevelIn } from './table';

export class ServerMoves {
  /** This holds the run of moves that is being made in each match. */
  private readonly runs = new Map<string, { done: Promise<Match>; thinking: AbortController }>();

  constructor(
    private readonly core: Core,
    private readonly store: MatchStore,
  ) {}

  /** Plays until it is a person's turn, and returns the match as that leaves it. Callers who ask together share one run. */
  play(match: Match): Promise<Match> {
    const running = this.runs.get(match.id);
    if (running) return running.done;
    const thinking = new AbortController();
    const done = this.run(match, thinking.signal).finally(() => this.runs.delete(match.id));
    this.runs.set(match.id, { done, thinking });
    return done;
  }

  /** This is called at every change to a match, and at its deadline. After a failure, the next deadline brings another try. */
  attendTo(match: Match): void {
    if (match.status === 'finished') this.runs.get(match.id)?.thinking.abort();
    if (!isServersTurn(match) || this.runs.has(match.id)) return;
    this.play(match).catch((err: unknown) => {
      if (!(err instanceof Refusal || isCancellation(err)))
        this.core.log.warn({ err }, 'The server could not move');
    });
  }

  private async run(first: Match, signal: AbortSignal): Promise<Match> {
    let match = first;
    let lastMover: Mover | undefined;
    while (isServersTurn(match)) {
      const mover = moverIn(match);
      // In a game against the computer, it is the player's page that keeps a roll on show.
      const isHeldByPage = lastMover === CHANCE && !isOnline(match);
      const isFollowOn = lastMover !== undefined && mover !== CHANCE && !isHeldByPage;
      const [move] = await Promise.all([
        this.choose(match, signal),
        isFollowOn && this.core.wait(FOLLOW_ON_GAP),
      ]);
      // Passing the ply gets the move refused if the position has changed meanwhile, as when another server has moved.
      match = await this.store.play(match, () => mover, move, match.moves.length);
      lastMover = mover;
    }
    return match;
  }

  private choose(match: Match, signal: AbortSignal): unknown {
    const game = games[match.gameType];
    const mover = moverIn(match);
    if (mover === CHANCE) return game.chanceMove!(match.position, this.core.random);
    return match.turn.isForced ? game.forcedMove!(match.position) : this.askBot(match, mover, signal);
  }

  private async askBot(match: Match, seat: Seat, signal: AbortSignal): Promise<unknown> {
    const { gameType, start, moves } = match;
    const game = games[gameType];
    const shown = (position: unknown): unknown => seenBy(game, position, seat);
    const past = needsPast(game) ? positionsOf(game, start, moves).slice(0, -1).map(shown) : [];
    const claim = { owner: peopleIn(match)[0]!.userId, signal };
    try {
      return await this.core.bots.choose(
        gameType,
        opponentIn(match, computerLevelIn(match, seat)!),
        shown(match.position),
        past,
        claim,
      );
    } catch (error) {
      if (!(error instanceof TaskTimeout)) throw error;
      // Asking again would hold a worker up again, and the match has to go on.
      this.core.log.warn({ roomId: match.id }, 'A bot ran out of time, so it moved at random');
      return pick(game.legalMoves(match.position), this.core.random);
    }
  }
}
