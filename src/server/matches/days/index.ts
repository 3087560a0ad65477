// This feature lists a player's games over days, and lets a friend settle or put off a game that has stalled.
import type { Seat } from '../../../games/game';
import { relationBetween } from '../../people';
import type { Core } from '../../platform/core';
import type { Feature } from '../../platform/feature';
import type { Caller } from '../../platform/sockets/connection';
import type { Transaction } from '../../storage/database';
import { leave } from '../changes';
import type { Live } from '../live';
import { requireMatch } from '../look-ups';
import { seatOf } from '../match';
import type { Match } from '../match';
import type { Matches } from '../matches';
import { canBecomeDays, claimWin, continueLater, giveTime } from '../over-days';
import { sharedSeats } from '../seats';
import { listOpenGames } from './list';

export function daysFeature({ db, now, settings }: Core, { store, lookUps }: Matches, live: Live): Feature {
  async function act(
    caller: Caller,
    roomId: string,
    change: (match: Match, seat: Seat) => Match,
  ): Promise<object> {
    const known = requireMatch(await lookUps.own(caller, roomId));
    // Time that is owed after an outage is given back before anyone can claim by it.
    if (live.timekeeper.isBehind(known)) await live.timekeeper.settleFor(known);
    await store.change(roomId, (match) => change(match, seatOf(match, caller.userId)));
    return {};
  }

  /** Whoever blocks their opponent leaves the game, so that a block is no way out of a lost position. */
  async function leaveGamesWith(tx: Transaction, userId: string, blockedId: string): Promise<void> {
    const theirs = sharedSeats(tx.sql).select('match_id').where('user_id', '=', blockedId);
    const shared = await sharedSeats(tx.sql)
      .select('match_id')
      .where('user_id', '=', userId)
      .where('match_id', 'in', theirs)
      .execute();
    for (const { match_id } of shared) {
      const match = await store.lock(tx, match_id);
      if (match.pace === 'days' || canBecomeDays(match))
        await store.save(tx, match, leave(match, seatOf(match, userId), now()));
    }
  }

  return {
    calls: (api) => api('GET /games/open', ({ identity }) => listOpenGames(db, identity.userId)),
    events: {
      'claim-win': (caller, { roomId }) =>
        act(caller, roomId, (match, seat) => claimWin(match, seat, settings.graceMs, now())),
      'give-time': (caller, { roomId }) => act(caller, roomId, (match, seat) => giveTime(match, seat, now())),
      'continue-later': (caller, { roomId }) => act(caller, roomId, (match) => continueLater(match, now())),
    },
    async onNotFriends(tx, userId, otherId) {
      if ((await relationBetween(tx, userId, otherId)).mine === 'block')
        await leaveGamesWith(tx, userId, otherId);
    },
  };
}
