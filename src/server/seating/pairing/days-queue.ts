// A search for a game over days waits with nobody connected. It is paired by rating as a live one is, but over hours.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql as raw } from 'kysely';
import { GAME_TYPES } from '../../../games';
import type { GameType } from '../../../games';
import type { Options } from '../../../games/game';
import { sameJson } from '../../../games/moves';
import type { DaysPerMove } from '../../../protocol/constants';
import {
  hasRoomForGame,
  leave,
  matchesOverDays,
  readTerms,
  requireRoomForGame,
  requireRoomForSearch,
  termsOverDays,
} from '../../matches';
import type { Match, Matches, Terms } from '../../matches';
import { lockUsers, mayMeet } from '../../people';
import type { Core } from '../../platform/core';
import { ratingOf } from '../../results';
import type { Runner, Transaction } from '../../storage/database';
import { statement } from '../../storage/statement';
import { refuseAfterCallOffs } from './call-offs';
import { isFairMatch, possibleOpponents } from './pairing';
import type { Candidate } from './pairing';
import { hostOfSearch, searchTerms, startPair } from './searches';

interface Search {
  gameType: GameType;
  options?: Options;
  daysPerMove: DaysPerMove;
  allowGuests?: boolean;
}

const readSearches = statement((sql, { gameType }: { gameType: GameType }) =>
  sql
    .selectFrom('matches')
    .select((row) => ['id', hostOfSearch(row).as('user_id'), 'terms', 'created_at'])
    // The status is a literal because the partial index cannot be matched against a parameter.
    .where('status', '=', raw.lit('waiting'))
    .where('pace', '=', 'days')
    .where('kind', '=', 'random')
    .where('game_type', '=', gameType),
);

type Waiting = Candidate & Search & { roomId: string };

async function readWaiting(runner: Runner, gameType: GameType): Promise<Waiting[]> {
  return (await runner.run(readSearches, { gameType })).map((row) => {
    const { hostRating, rated, allowGuests = false, classId, options, daysPerMove } = readTerms(row.terms);
    return {
      roomId: row.id,
      userId: row.user_id,
      rating: hostRating!,
      since: row.created_at,
      isGuest: !rated,
      allowsGuests: allowGuests,
      classId,
      gameType,
      options,
      daysPerMove: daysPerMove!,
    };
  });
}

const isSameGame = (
  terms: Pick<Terms, 'options' | 'daysPerMove'>,
  { options, daysPerMove }: Search,
): boolean => terms.daysPerMove === daysPerMove && sameJson(terms.options, options);

export class DaysQueue {
  constructor(
    private readonly core: Core,
    private readonly matches: Matches,
  ) {}

  async join(tx: Transaction, userId: string, search: Search, start: unknown): Promise<Match> {
    const { seats, store, starter } = this.matches;
    const { gameType, options, daysPerMove, allowGuests = false } = search;
    // Without this, two players who arrive together would each find the queue empty.
    tx.lock(`days:${gameType}`);
    const player = await seats.lockPlayer(tx, userId);
    const open = await matchesOverDays(tx, userId);
    const same = open.find(
      (each) =>
        each.source === 'random' &&
        each.status === 'waiting' &&
        each.gameType === gameType &&
        isSameGame(each.terms, search),
    );
    if (same) return store.lock(tx, same.id);

    requireRoomForGame(open);
    const now = this.core.now();
    await refuseAfterCallOffs(tx, userId, now);
    const { isGuest, classId } = player;
    const rating = await ratingOf(tx, userId, gameType, now);
    const candidate = { userId, rating, since: now, isGuest, allowsGuests: isGuest || allowGuests, classId };
    const host = await this.lockOpponentsRoom(tx, candidate, search);
    if (host) return startPair(tx, starter, host, { ...candidate, player }, start);

    requireRoomForSearch(open);
    const terms = { ...searchTerms(candidate, options), ...termsOverDays(daysPerMove) };
    return starter.openRoom(tx, player, { gameType, source: 'random', terms });
  }

  /** Pairs searches that were too far apart when the later one was made, and have now waited long enough. */
  async pairWaiting(): Promise<void> {
    const { db, now } = this.core;
    for (const gameType of GAME_TYPES) {
      const waiting = await readWaiting(db, gameType);
      for (const later of waiting) {
        const hasBecomeFair = (host: Waiting): boolean =>
          host.since <= later.since &&
          isFairMatch(later, host, now(), 'days') &&
          !isFairMatch(later, host, later.since, 'days') &&
          isSameGame(host, later);
        if (waiting.some(hasBecomeFair))
          await this.matches.dealer.withDeal(later, later.userId, (start) =>
            db.transaction((tx) => this.moveToHost(tx, later, start)),
          );
        await nextTurn();
      }
    }
  }

  private async moveToHost(tx: Transaction, search: Waiting, start: unknown): Promise<void> {
    const { seats, store, starter } = this.matches;
    tx.lock(`days:${search.gameType}`);
    lockUsers(tx, search.userId);
    const own = await store.lock(tx, search.roomId);
    const host = own.status === 'waiting' && (await this.lockOpponentsRoom(tx, search, search));
    if (!host) return;
    await store.save(tx, own, leave(own, 0, this.core.now()));
    await startPair(
      tx,
      starter,
      host,
      { ...search, player: await seats.lockPlayer(tx, search.userId) },
      start,
    );
  }

  private async lockOpponentsRoom(
    tx: Transaction,
    candidate: Candidate,
    search: Search,
  ): Promise<(Candidate & { room: Match }) | null> {
    const waiting = (await readWaiting(tx, search.gameType)).filter((each) => isSameGame(each, search));
    for (const host of possibleOpponents(candidate, waiting, this.core.now(), 'days')) {
      if (!(await mayMeet(tx, candidate.userId, host.userId))) continue;
      if (!hasRoomForGame(await matchesOverDays(tx, host.userId))) continue;
      const room = await this.matches.store.lock(tx, host.roomId);
      if (room.status === 'waiting') return { ...host, room };
    }
    return null;
  }
}
