import { games } from '../../games';
import type { GameType } from '../../games';
import { isSolved, levelsOf, seenBy } from '../../games/game';
import type { Level, Seat } from '../../games/game';
import { positionsOf, replay } from '../../games/moves';
import type { Core } from '../platform/core';
import type { Transaction } from '../platform/db/database';
import { Refusal } from '../platform/errors';
import { end, seatOf, seatToMove, withSeat } from '../matches/match';
import type { Match, Terms } from '../matches/match';
import { withdrawRematch } from '../matches/offers';
import { ONLINE_SLOT, computerSlot, playerById, retrySlot } from '../matches/rows';
import type { MatchStore } from '../matches/store';

/** Between two moves of its own the bot waits, so that each can be followed. */
const BEAT = 800;

interface Opening {
  gameType: GameType;
  level: Level;
  /** The human's. */
  seat: Seat;
  /** A position of the player's choosing, which makes the match unscored practice. */
  from?: unknown;
  terms?: Terms;
}

const slotOf = (gameType: GameType, isRetry = false): string =>
  (isRetry ? retrySlot : computerSlot)(gameType);

export const isBotsTurn = (match: Match): boolean =>
  match.status === 'playing' && match.players[seatToMove(match)] === null;

/** Matches with a bot in one seat. They are stored like any other, so a reload resumes them. */
export class ComputerGames {
  /** The bot's move being worked out for each match. */
  private readonly replies = new Map<string, Promise<Match>>();

  constructor(
    private readonly core: Core,
    private readonly store: MatchStore,
  ) {}

  latest(userId: string, gameType: GameType, isRetry = false): Promise<Match | null> {
    return this.store.readSeated(userId, slotOf(gameType, isRetry));
  }

  /** The computer must not be an adviser in an online game. */
  async refuseIfPlayingOnline(userId: string): Promise<void> {
    const online = await this.store.readSeated(userId, ONLINE_SLOT);
    if (online?.status === 'playing') throw new Refusal('already_in_game');
  }

  /**
   * Comes before any help from the engines, which could be copied into the player's open game of that kind.
   * That game can then score nothing, or with `unlessScoring` the help is refused, so that the player can be asked.
   */
  async noteHelp(userId: string, gameType: GameType, unlessScoring = false): Promise<void> {
    const canScore = (match: Match): boolean =>
      match.kind === 'computer' &&
      match.status === 'playing' &&
      match.timing.hasMoved[seatOf(match, userId)] &&
      !match.terms.assisted;
    const open = await this.latest(userId, gameType);
    if (!open || !canScore(open)) return;
    if (unlessScoring) throw new Refusal('scored_game_open');
    await this.store.change(open.id, (match) =>
      canScore(match) ? { ...match, terms: { ...match.terms, assisted: true } } : match,
    );
  }

  /** Starts a match in place of the last one. */
  start(userId: string, { gameType, level, seat, from, terms = {} }: Opening): Promise<Match> {
    const game = games[gameType];
    if (!levelsOf(game).includes(level)) throw new Refusal('invalid_payload');
    const isRetry = terms.retryOf !== undefined;
    return this.core.db.transaction(async (tx) => {
      await this.abandon(tx, userId, gameType, isRetry);
      await withdrawRematch(this.core, tx, userId);
      const match = await this.store.create(tx, {
        gameType,
        level,
        terms,
        kind: from ? 'practice' : 'computer',
        start: from ?? game.start(this.core.random, seat),
        players: withSeat([null, null], seat, await playerById(tx.sql, userId)),
      });
      await tx.sql
        .insertInto('seats')
        .values({ user_id: userId, slot: slotOf(gameType, isRetry), match_id: match.id })
        .onConflict((conflict) => conflict.columns(['user_id', 'slot']).doUpdateSet({ match_id: match.id }))
        .execute();
      return match;
    });
  }

  /** Takes over the side to move at some point of a finished match, against its level or else the strongest. */
  async retry(
    userId: string,
    { id, gameType, level, start, moves, status }: Match,
    ply: number,
    unlessScoring?: boolean,
  ): Promise<Match> {
    const game = games[gameType];
    if (status !== 'finished' || !isSolved(game) || ply < 0 || ply > moves.length)
      throw new Refusal('invalid_payload');
    const from = replay(game, start, moves.slice(0, ply));
    if (game.outcome(from)) throw new Refusal('room_finished');
    await this.noteHelp(userId, gameType, unlessScoring);
    const terms = { retryOf: { roomId: id, ply } };
    return this.start(userId, { gameType, level: level ?? 'perfect', seat: game.turn(from), from, terms });
  }

  async abandon(tx: Transaction, userId: string, gameType: GameType, isRetry = false): Promise<void> {
    const match = await this.store.lockSeated(tx, userId, slotOf(gameType, isRetry));
    if (match?.status !== 'playing') return;
    const reason = match.timing.hasMoved[seatOf(match, userId)] ? 'abandoned' : 'cancelled';
    await this.store.save(tx, match, end(match, null, reason, this.core.now()));
  }

  playHuman(match: Match, userId: string, move: unknown, ply: number | undefined): Promise<Match> {
    return this.store.play(match, (current) => seatOf(current, userId), move, ply);
  }

  /** Plays the bot's turn, if it is that. Callers who ask at the same time share one answer. */
  reply(match: Match): Promise<Match> {
    let reply = this.replies.get(match.id);
    if (!reply) {
      reply = this.playBot(match).finally(() => this.replies.delete(match.id));
      this.replies.set(match.id, reply);
    }
    return reply;
  }

  /** For clients that hear the answer as `computer-state`. If it fails, resuming the match asks again. */
  replyLater(match: Match): void {
    this.reply(match).catch((err: unknown) => {
      if (!(err instanceof Refusal)) this.core.log.warn({ err }, 'A bot could not move');
    });
  }

  private async playBot(match: Match): Promise<Match> {
    if (!isBotsTurn(match) || !match.level) return match;
    const { gameType, level, start, moves, movers } = match;
    const game = games[gameType];
    const seat = seatToMove(match);
    const shown = (position: unknown): unknown => seenBy(game, position, seat);
    const past = game.conceal ? positionsOf(game, start, moves).slice(0, -1).map(shown) : [];
    const [move] = await Promise.all([
      this.core.bots.choose(gameType, level, shown(match.position), past),
      movers.at(-1) === seat && this.core.wait(BEAT),
    ]);
    // The ply refuses a move that was thought out for a position since left behind.
    return this.playBot(await this.store.play(match, () => seat, move, moves.length));
  }
}
