import { otherSeat } from '../../games/game';
import type { Core } from '../platform/core';
import type { Sql, Transaction } from '../platform/db/database';
import { Refusal } from '../platform/errors';
import { isBlocked, relationBetween } from '../friends/relations';
import { ratingOf, shown } from '../ratings/ratings';
import { deal } from '../matches/deal';
import type { Lobby } from './rooms';
import { isOnline, isRated, seatOf, seriesOf, setAway } from '../matches/match';
import type { Match, Pair, Player } from '../matches/match';
import { rematchOfferedBy, tellOfRematch, withdrawRematch } from '../matches/offers';
import { ONLINE_SLOT, lockBoth, seatedMatchId } from '../matches/rows';
import type { MatchStore } from '../matches/store';

/** Only a pair's latest game can be played again, or their tally would fork. */
async function latestBetween(sql: Sql, userId: string, opponentId: string): Promise<string | undefined> {
  const games = sql
    .selectFrom('results')
    .select('match_id')
    .where('user_id', '=', userId)
    .where('opponent_id', '=', opponentId);
  return (await games.orderBy('finished_at', 'desc').orderBy('id', 'desc').limit(1).executeTakeFirst())
    ?.match_id;
}

async function isFree(sql: Sql, userId: string): Promise<boolean> {
  const connected = await sql
    .selectFrom('presence')
    .select('lease_id')
    .where('user_id', '=', userId)
    .executeTakeFirst();
  return connected !== undefined && (await seatedMatchId(sql, userId, ONLINE_SLOT)) === null;
}

export class Rematches {
  constructor(
    private readonly core: Core,
    private readonly store: MatchStore,
    private readonly lobby: Lobby,
  ) {}

  /** Offers a rematch, or accepts the other's offer and returns the new match. */
  async ask(userId: string, last: Match): Promise<Match | 'offered' | 'gone'> {
    const opponent = last.players[otherSeat(seatOf(last, userId))];
    if (last.status !== 'finished') throw new Refusal('already_in_game');
    if (!isOnline(last) || !opponent) throw new Refusal('invalid_move');

    return this.core.db.transaction(async (tx) => {
      await lockBoth(tx, userId, opponent.id);
      const own = await this.store.lockSeated(tx, userId, ONLINE_SLOT);
      if (own?.terms.rematchOf === last.id) return own;
      if (own?.status === 'playing') throw new Refusal('already_in_game');
      if ((await latestBetween(tx.sql, userId, opponent.id)) !== last.id) throw new Refusal('room_finished');
      const current = await this.store.lock(tx, last.id);
      const offeredBy = await rematchOfferedBy(tx.sql, last.id);
      const isAtBoard =
        offeredBy === opponent.id || current.timing.awaySince[seatOf(last, opponent.id)] === null;
      // To someone who is blocked, the other has simply gone.
      if (
        !isAtBoard ||
        isBlocked(await relationBetween(tx.sql, userId, opponent.id)) ||
        !(await isFree(tx.sql, opponent.id))
      )
        return 'gone';
      await this.lobby.keepOrVacate(tx, userId, () => false);
      if (offeredBy === opponent.id) return this.begin(tx, current);
      if (offeredBy === userId) return 'offered';

      await withdrawRematch(this.core, tx, userId);
      await tx.sql
        .insertInto('rematch_offers')
        .values({ user_id: userId, opponent_id: opponent.id, match_id: last.id })
        .execute();
      tellOfRematch(this.core, tx, last.id, [userId, opponent.id], userId);
      return 'offered';
    });
  }

  /** Leaving a finished match's board ends any offer, and none can be made until the player is back. */
  leaveBoard(userId: string, last: Match): Promise<void> {
    return this.core.db.transaction(async (tx) => {
      const current = await this.store.lock(tx, last.id);
      await this.store.save(tx, current, setAway(current, seatOf(current, userId), true, this.core.now()));
      const offeredBy = await rematchOfferedBy(tx.sql, last.id);
      if (offeredBy) await withdrawRematch(this.core, tx, offeredBy);
    });
  }

  async returnToBoard(userId: string, last: Match): Promise<void> {
    const seat = seatOf(last, userId);
    if (last.timing.awaySince[seat] !== null)
      await this.store.change(last.id, (match) => setAway(match, seat, false, this.core.now()));
  }

  withdraw(userId: string): Promise<void> {
    return this.core.db.transaction((tx) => withdrawRematch(this.core, tx, userId));
  }

  private async begin(tx: Transaction, last: Match): Promise<Match> {
    const { gameType, kind } = last;
    // Calling a game off must not be a way to change sides.
    const reseat = <T>([first, second]: Pair<T>): Pair<T> =>
      last.reason === 'aborted' ? [first, second] : [second, first];
    const players = reseat(last.players) as Pair<Player>;
    const rated = async ({ id }: Player) => shown(await ratingOf(tx.sql, id, gameType, this.core.now()));
    const { wins, draws } = seriesOf(last);
    const terms = {
      clock: last.terms.clock,
      favoured: last.terms.favoured,
      rematchOf: last.id,
      series: { wins: reseat(wins), draws },
      ratings: isRated(last) ? ([await rated(players[0]), await rated(players[1])] as const) : undefined,
    };
    const match = await this.store.create(tx, {
      gameType,
      kind,
      level: null,
      players,
      ...deal(gameType, terms, this.core.random),
    });
    for (const { id } of players) await this.lobby.sit(tx, id, match);
    await this.store.save(tx, last, { ...last, timing: { ...last.timing, rematchId: match.id } });
    return match;
  }
}
