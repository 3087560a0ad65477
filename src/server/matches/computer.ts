import { games } from '../../games';
import type { GameType } from '../../games';
import { levelsOf } from '../../games/game';
import type { Level, Seat } from '../../games/game';
import type { Core } from '../core';
import type { Transaction } from '../db/database';
import { Refusal } from '../errors';
import type { BotPool } from './bot-pool';
import { end, playMove, seatOf, seatToMove, withSeat } from './match';
import type { Match } from './match';
import { withdrawRematch } from './offers';
import { ONLINE_SLOT, computerSlot, playerById } from './rows';
import type { MatchStore } from './store';

export const isBotsTurn = (match: Match): boolean =>
  match.status === 'playing' && match.players[seatToMove(match)] === null;

/** Matches with a bot in one seat. They are stored like any other, so a reload resumes them. */
export class ComputerGames {
  /** The bot's move being worked out for each match. */
  private readonly replies = new Map<string, Promise<Match>>();

  constructor(
    private readonly core: Core,
    private readonly store: MatchStore,
    private readonly bots: BotPool,
  ) {}

  latest(userId: string, gameType: GameType): Promise<Match | null> {
    return this.store.readSeated(userId, computerSlot(gameType));
  }

  /** The computer must not be an adviser in an online game. */
  async refuseIfPlayingOnline(userId: string): Promise<void> {
    const online = await this.store.readSeated(userId, ONLINE_SLOT);
    if (online?.status === 'playing') throw new Refusal('already_in_game');
  }

  /** Starts a match in place of the last one. One that starts `from` a given position is unscored practice. */
  start(
    userId: string,
    gameType: GameType,
    level: Level,
    from?: { position: unknown; seat: Seat },
  ): Promise<Match> {
    const game = games[gameType];
    if (!levelsOf(game).includes(level)) throw new Refusal('invalid_payload');
    return this.core.db.transaction(async (tx) => {
      await this.abandon(tx, userId, gameType);
      await withdrawRematch(this.core, tx, userId);
      const match = await this.store.create(tx, {
        gameType,
        level,
        terms: {},
        kind: from ? 'practice' : 'computer',
        start: from ? from.position : game.start(this.core.random),
        players: withSeat([null, null], from?.seat ?? 0, await playerById(tx.sql, userId)),
      });
      await tx.sql
        .insertInto('seats')
        .values({ user_id: userId, slot: computerSlot(gameType), match_id: match.id })
        .onConflict((conflict) => conflict.columns(['user_id', 'slot']).doUpdateSet({ match_id: match.id }))
        .execute();
      return match;
    });
  }

  async abandon(tx: Transaction, userId: string, gameType: GameType): Promise<void> {
    const match = await this.store.lockSeated(tx, userId, computerSlot(gameType));
    if (match?.status !== 'playing') return;
    const reason = match.timing.hasMoved[seatOf(match, userId)] ? 'abandoned' : 'cancelled';
    await this.store.save(tx, match, end(match, null, reason, this.core.now()));
  }

  playHuman(match: Match, userId: string, move: unknown, ply: number | undefined): Promise<Match> {
    return this.store.advance(match, (current) =>
      playMove(current, seatOf(current, userId), move, ply, this.core.now()),
    );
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
    const move = await this.bots.think(match.gameType, match.position, match.level);
    // The ply refuses a move that was thought out for a position since left behind.
    const [seat, ply] = [seatToMove(match), match.moves.length];
    return this.playBot(
      await this.store.advance(match, (current) => playMove(current, seat, move, ply, this.core.now())),
    );
  }
}
