import {
  hasRoomForGame,
  isConnected,
  isOnline,
  matchesOverDays,
  nextSeat,
  rematchOfferedBy,
  requireRoomForGame,
  seatOf,
  seriesOf,
  setAway,
  tellOfRematch,
  withdrawRematch,
} from '../../matches';
import type { Match, Matches, Player } from '../../matches';
import type { Core } from '../../platform/core';
import type { Sql, Transaction } from '../../storage/database';
import { Refusal } from '../../platform/errors';
import { ratingOf, shownRating } from '../../results';
import { findPlayer, lockUsers, mayMeet } from '../../people';

/** A rematch can be asked only for one of a player's latest this many games. */
const RECENT_GAMES = 100;

/** Only a pair's latest game can have a rematch, or their series would split into two scores. */
async function latestBetween(sql: Sql, userId: string, opponentId: string): Promise<string | undefined> {
  const recent = await sql
    .selectFrom('results')
    .select(['match_id', 'opponent_id'])
    .where('user_id', '=', userId)
    .orderBy('finished_at', 'desc')
    .orderBy('id', 'desc')
    .limit(RECENT_GAMES)
    .execute();
  return recent.find((result) => result.opponent_id === opponentId)?.match_id;
}

export class Rematches {
  constructor(
    private readonly core: Core,
    private readonly matches: Matches,
  ) {}

  /** Offers a rematch, or accepts the other's offer and returns the new match. */
  async ask(
    tx: Transaction,
    userId: string,
    roomId: string,
    opponentId: string,
    start: unknown,
  ): Promise<Match | 'offered' | 'gone'> {
    const { seats, store } = this.matches;
    lockUsers(tx, userId, opponentId);
    const { match: own } = await seats.hold(tx, userId);
    if (own?.terms.rematchOf === roomId) return own;
    if (own?.status === 'playing') throw new Refusal('already_in_game');
    if ((await latestBetween(tx.sql, userId, opponentId)) !== roomId) throw new Refusal('room_finished');

    const last = await store.lock(tx, roomId);
    const offeredBy = await rematchOfferedBy(tx.sql, roomId);
    const isAtBoard = offeredBy === opponentId || last.timing.awaySince[seatOf(last, opponentId)] === null;
    if (!isAtBoard || !(await this.isFree(tx, opponentId, userId))) return 'gone';
    await seats.keepOrVacate(tx, userId);
    if (offeredBy === opponentId) return this.begin(tx, last, start);
    if (offeredBy === userId) return 'offered';

    withdrawRematch(this.core, tx, userId);
    await tx.sql
      .insertInto('rematch_offers')
      .values({ user_id: userId, opponent_id: opponentId, match_id: roomId })
      .execute();
    tellOfRematch(this.core, tx, roomId, [userId, opponentId], userId);
    return 'offered';
  }

  /**
   * Friends who play over days are seldom there together, so their rematch begins at once. The other player may
   * leave it freely until both have moved, and a game that was called off cannot be started again in this way.
   */
  async beginOverDays(
    tx: Transaction,
    userId: string,
    roomId: string,
    opponentId: string,
    start: unknown,
  ): Promise<Match | 'gone'> {
    const { seats, store } = this.matches;
    lockUsers(tx, userId, opponentId);
    await seats.lockPlayer(tx, userId);
    const last = await store.lock(tx, roomId);
    if (last.timing.rematchId) return store.lock(tx, last.timing.rematchId);
    if (last.source !== 'private' || !last.places) throw new Refusal('invalid_move');
    requireRoomForGame(await matchesOverDays(tx, userId));
    const isWilling =
      (await findPlayer(tx.sql, userId, 'id', opponentId)) && (await mayMeet(tx, userId, opponentId));
    if (!isWilling || !hasRoomForGame(await matchesOverDays(tx, opponentId))) return 'gone';
    return this.begin(tx, last, start);
  }

  /** Returns the opponent to ask for a rematch, or refuses if this match cannot have one. */
  opponentIn(last: Match, userId: string): string {
    const opponent = last.players[nextSeat(last, seatOf(last, userId))];
    if (last.status !== 'finished') throw new Refusal('already_in_game');
    const isRepeatable = isOnline(last) && last.players.length === 2 && last.source !== 'tournament';
    if (!isRepeatable || !opponent) throw new Refusal('invalid_move');
    return opponent.id;
  }

  /** Leaving a finished match's board ends any offer, and none can be made until the player is back. */
  leaveBoard(userId: string, roomId: string): Promise<void> {
    const { store } = this.matches;
    return this.core.db.transaction(async (tx) => {
      const last = await store.lock(tx, roomId);
      await store.save(tx, last, setAway(last, seatOf(last, userId), true, this.core.now()));
      const offeredBy = await rematchOfferedBy(tx.sql, roomId);
      if (offeredBy) withdrawRematch(this.core, tx, offeredBy);
    });
  }

  async returnToBoard(userId: string, last: Match): Promise<void> {
    const seat = seatOf(last, userId);
    if (last.timing.awaySince[seat] !== null)
      await this.matches.store.change(last.id, (match) => setAway(match, seat, false, this.core.now()));
  }

  /** A block makes the opponent look as if they had left, so the asker does not learn of it. */
  private async isFree(tx: Transaction, userId: string, askerId: string): Promise<boolean> {
    const { player, match } = await this.matches.seats.hold(tx, userId);
    if (!player || match) return false;
    return (await isConnected(tx, userId)) && mayMeet(tx, askerId, userId);
  }

  private async begin(tx: Transaction, last: Match, start: unknown): Promise<Match> {
    const { gameType, source } = last;
    const { rated, timeControl, daysPerMove, options, favoured } = last.terms;
    // Calling a game off must not be a way to change sides.
    const reseat = <T>(bySeat: readonly T[]): readonly T[] =>
      last.reason === 'aborted' ? bySeat : bySeat.toReversed();
    const players = reseat(last.players as Player[]);
    const ratingFor = async ({ id }: Player) =>
      shownRating(await ratingOf(tx, id, gameType, this.core.now()));
    const { wins, draws } = seriesOf(last);
    const terms = {
      rated,
      timeControl,
      daysPerMove,
      options,
      favoured,
      rematchOf: last.id,
      series: { wins: reseat(wins), draws },
      ratings: rated ? await Promise.all(players.map(ratingFor)) : undefined,
    };
    const match = await this.matches.starter.startMatch(tx, { gameType, source, players, terms, start });
    await this.matches.store.save(tx, last, { ...last, timing: { ...last.timing, rematchId: match.id } });
    return match;
  }
}
