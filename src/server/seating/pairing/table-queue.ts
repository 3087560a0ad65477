import { games } from '../../../games';
import type { GameType } from '../../../games';
import { firstSeats, tableSizeOf } from '../../../games/game';
import type { Level, Options } from '../../../games/game';
import { TABLE } from '../../../protocol/constants';
import { allowComputer } from '../../matches';
import type { Match, Matches } from '../../matches';
import { lockUsers, mayMeet } from '../../people';
import type { Core } from '../../platform/core';
import type { Transaction } from '../../storage/database';
import { poolOf } from './waiting';
import type { TableSearch } from './waiting';

const COMPUTER_LEVEL: Level = 'medium';

/** Gathers people who search for a table of three or four. Such a game is never rated, so anyone meets anyone. */
export class TableQueue {
  constructor(
    private readonly core: Core,
    private readonly matches: Matches,
  ) {}

  /** Each searcher waits in a room of their own, so that one who gives up takes nobody's place in the queue away. */
  async join(
    tx: Transaction,
    userId: string,
    search: { gameType: GameType; options?: Options; allowComputer?: boolean },
  ): Promise<Match> {
    const { seats, starter, store } = this.matches;
    const { gameType, options } = search;
    const isWanted = (match: Match): boolean =>
      match.source === 'random' && poolOf(match.gameType, match.terms.options) === poolOf(gameType, options);
    const { player, kept } = await seats.keepOrVacate(tx, userId, isWanted);
    if (kept) return store.save(tx, kept, search.allowComputer ? allowComputer(kept) : kept);
    const terms = {
      rated: false,
      timeControl: null,
      options,
      allowComputer: search.allowComputer || undefined,
    };
    return starter.openRoom(tx, player, { gameType, source: 'random', terms });
  }

  /** Starts every table that is full, or that has waited long enough for the computer to fill it. */
  async gather(searches: TableSearch[]): Promise<void> {
    const { db } = this.core;
    let waiting = searches;
    while (waiting.length > 0) {
      const [host, ...rest] = waiting as [TableSearch, ...TableSearch[]];
      const group = await this.groupAround(host, rest);
      if (group) await db.transaction((tx) => this.start(tx, group));
      waiting = rest.filter((each) => !group?.includes(each));
    }
  }

  private async groupAround(host: TableSearch, rest: TableSearch[]): Promise<TableSearch[] | null> {
    const size = tableSizeOf(games[host.gameType], host.options);
    const group = [host];
    for (const other of rest) {
      if (other.pool === host.pool && (await this.mayAllMeet(other, group))) group.push(other);
      if (group.length === size) return group;
    }
    const hasWaited = host.allowsComputer && this.core.now() - host.since >= TABLE.waitForPeople;
    return hasWaited ? group.filter(({ allowsComputer }) => allowsComputer) : null;
  }

  private async mayAllMeet({ userId }: TableSearch, group: TableSearch[]): Promise<boolean> {
    for (const member of group) if (!(await mayMeet(this.core.db, userId, member.userId))) return false;
    return true;
  }

  /** The others move to the room of whoever has waited longest. If any has gone meanwhile, the next pass tries again. */
  private async start(tx: Transaction, group: TableSearch[]): Promise<void> {
    const { seats, starter } = this.matches;
    lockUsers(tx, ...group.map(({ userId }) => userId));
    const rooms: Match[] = [];
    for (const { userId, roomId } of group) {
      const { match } = await seats.hold(tx, userId);
      if (match?.id !== roomId || match.status !== 'waiting') return;
      rooms.push(match);
    }
    for (const { userId } of group.slice(1)) await seats.keepOrVacate(tx, userId);
    const [room] = rooms as [Match];
    const { gameType, source, terms } = room;
    const players = rooms.map((each) => each.players[0]!);
    const bots = firstSeats(room.players.length).map((seat) => (players[seat] ? null : COMPUTER_LEVEL));
    const setup = { gameType, source, players, bots, terms: { ...terms, allowComputer: undefined } };
    await starter.startMatch(tx, setup, room);
  }
}
