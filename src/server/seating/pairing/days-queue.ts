// A search for a game over days waits with nobody connected. Whoever next wants the same game is paired with it at once.
import { sql as raw } from 'kysely';
import type { GameType } from '../../../games';
import type { Options } from '../../../games/game';
import { sameJson } from '../../../games/moves';
import type { DaysPerMove } from '../../../protocol/constants';
import {
  hasRoomForGame,
  matchesOverDays,
  readTerms,
  requireRoomForGame,
  requireRoomForSearch,
  termsOverDays,
} from '../../matches';
import type { Match, Matches, OpenMatch } from '../../matches';
import { mayMeet } from '../../people';
import type { Core } from '../../platform/core';
import { ratingOf } from '../../results';
import type { Transaction } from '../../storage/database';
import { statement } from '../../storage/statement';
import { refuseAfterCallOffs } from './call-offs';
import { byNearestRating, wouldMeet } from './pairing';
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

const hasTermsOf = ({ terms }: Pick<OpenMatch, 'terms'>, { options, daysPerMove }: Search): boolean =>
  terms.daysPerMove === daysPerMove && sameJson(terms.options, options);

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
        hasTermsOf(each, search),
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

  /** The nearest rating is taken however far off it is, since the next player may not come for hours. */
  private async lockOpponentsRoom(
    tx: Transaction,
    candidate: Candidate,
    search: Search,
  ): Promise<(Candidate & { room: Match }) | null> {
    const waiting = (await tx.run(readSearches, { gameType: search.gameType })).flatMap((row) => {
      const terms = readTerms(row.terms);
      const host = {
        roomId: row.id,
        userId: row.user_id,
        rating: terms.hostRating!,
        since: row.created_at,
        isGuest: !terms.rated,
        allowsGuests: terms.allowGuests ?? false,
        classId: terms.classId,
      };
      return hasTermsOf({ terms }, search) && wouldMeet(candidate, host) ? [host] : [];
    });
    for (const host of waiting.sort(byNearestRating(candidate))) {
      if (!(await mayMeet(tx, candidate.userId, host.userId))) continue;
      if (!hasRoomForGame(await matchesOverDays(tx, host.userId))) continue;
      const room = await this.matches.store.lock(tx, host.roomId);
      if (room.status === 'waiting') return { ...host, room };
    }
    return null;
  }
}
