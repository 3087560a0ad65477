import { otherSeat } from '../../games/game';
import type { Core } from '../core';
import type { Sql, Transaction } from '../db/database';
import { Refusal } from '../errors';
import { isBlocked, relationBetween } from '../friends/relations';
import { ratingOf, shown } from '../ratings/ratings';
import { deal } from './deal';
import type { Lobby } from './lobby';
import { isOnline, isRated, seatOf, seriesOf } from './match';
import type { Match, Pair, Player } from './match';
import { rematchOfferedBy, tellOfRematch, withdrawRematch } from './offers';
import { ONLINE_SLOT, seatedMatchId } from './rows';
import type { MatchStore } from './store';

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
    const both = [userId, opponent.id].sort();

    return this.core.db.transaction(async (tx) => {
      // Both players, in one order: of two who ask at once, the second then sees the first's offer.
      for (const id of both) await tx.lock(`user:${id}`);
      const begun = await this.lobby.keepOrVacate(tx, userId, (match) => match.terms.rematchOf === last.id);
      if (begun) return begun;
      if ((await latestBetween(tx.sql, userId, opponent.id)) !== last.id) throw new Refusal('room_finished');
      // To someone who is blocked, the other has simply gone.
      if (
        isBlocked(await relationBetween(tx.sql, userId, opponent.id)) ||
        !(await isFree(tx.sql, opponent.id))
      )
        return 'gone';
      const offeredBy = await rematchOfferedBy(tx.sql, last.id);
      if (offeredBy === opponent.id) return this.begin(tx, last);
      if (offeredBy === userId) return 'offered';

      await withdrawRematch(this.core, tx, userId);
      await tx.sql
        .insertInto('rematch_offers')
        .values({ user_id: userId, opponent_id: opponent.id, match_id: last.id })
        .execute();
      tellOfRematch(this.core, tx, last.id, both, userId);
      return 'offered';
    });
  }

  /** Withdraws the player's own offer for this match, or turns down the other's. */
  drop(last: Match): Promise<void> {
    return this.core.db.transaction(async (tx) => {
      const offeredBy = await rematchOfferedBy(tx.sql, last.id);
      if (offeredBy) await withdrawRematch(this.core, tx, offeredBy);
    });
  }

  private async begin(tx: Transaction, last: Match): Promise<Match> {
    const { gameType, kind } = last;
    const players = [last.players[1], last.players[0]] as Pair<Player>;
    const rated = async ({ id }: Player) => shown(await ratingOf(tx.sql, id, gameType, this.core.now()));
    const { wins, draws } = seriesOf(last);
    const terms = {
      clock: last.terms.clock,
      favoured: last.terms.favoured,
      rematchOf: last.id,
      series: { wins: [wins[1], wins[0]] as const, draws },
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
    return match;
  }
}
