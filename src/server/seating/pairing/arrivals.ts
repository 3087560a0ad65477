// A pool has one lock, so its arrivals would otherwise wait for each other's round trips and commits. Those who
// arrive together share one transaction instead, and their statements travel side by side.
import { onlineSeats } from '../../matches';
import type { Match } from '../../matches';
import { lockUsers } from '../../people';
import { isOutage } from '../../storage/database';
import type { Database, Transaction } from '../../storage/database';
import type { Candidate } from './pairing';

/** On SQLite a batch holds up every move, so it is kept to a few milliseconds. */
const MOST_AT_ONCE = { sqlite: 12, postgres: 32 };

/** Those in one transaction share this. */
interface Batch {
  /** This has the room that each arrival ends up in, by their id. */
  rooms: Map<string, Promise<Match>>;
  /** These players can still be paired with. Whoever is in the batch has no `roomId` yet. */
  waiting?: Promise<(Candidate & { roomId?: string })[]>;
}

const batches = new WeakMap<Transaction, Batch>();

export function batchOf(tx: Transaction): Batch {
  if (!batches.has(tx)) batches.set(tx, { rooms: new Map() });
  return batches.get(tx)!;
}

type Work = (tx: Transaction) => Promise<Match>;

interface Arrival {
  userId: string;
  work: Work;
  /**
   * This arrival gets a transaction of its own. That is for someone who has a seat already, whose match another
   * arrival may be changing, and for someone whose refusal has rolled a whole batch back.
   */
  goesAlone?: true;
  resolve(room: Match): void;
  reject(error: unknown): void;
}

function takeBatch(line: Arrival[], most: number): Arrival[] {
  if (line[0]!.goesAlone) return line.splice(0, 1);
  const isRepeat = ({ userId }: Arrival, at: number): boolean =>
    line.findIndex((each) => each.userId === userId) < at;
  const end = line.findIndex((each, at) => at === most || each.goesAlone || isRepeat(each, at));
  return line.splice(0, end < 0 ? line.length : end);
}

async function seatAll(tx: Transaction, pool: string, arrivals: Arrival[]): Promise<Map<Arrival, Match>> {
  const userIds = arrivals.map(({ userId }) => userId);
  // Without this, two players who arrive at different servers would each find the queue empty.
  tx.lock(pool);
  let together = arrivals;
  if (arrivals.length > 1) {
    lockUsers(tx, ...userIds);
    const seated = await onlineSeats(tx.sql).select('user_id').where('user_id', 'in', userIds).execute();
    for (const { user_id } of seated) arrivals[userIds.indexOf(user_id)]!.goesAlone = true;
    together = arrivals.filter(({ goesAlone }) => !goesAlone);
  }

  const batch = batchOf(tx);
  for (const { userId, work } of together) batch.rooms.set(userId, work(tx));
  // Everyone's work has to stop before a failure rolls the transaction back.
  const outcomes = await Promise.allSettled(batch.rooms.values());
  for (const [at, { status }] of outcomes.entries())
    if (status === 'rejected') together[at]!.goesAlone = true;
  const rooms = await Promise.all(batch.rooms.values());
  // A host whose opponent came in the same batch is answered with the match, since they have heard of it already.
  const latest = new Map(rooms.toSorted((a, b) => a.version - b.version).map((room) => [room.id, room]));
  return new Map(together.map((arrival, at) => [arrival, latest.get(rooms[at]!.id)!]));
}

export class Arrivals {
  /** A pool has a line only while someone is in it. */
  private readonly lines = new Map<string, Arrival[]>();

  constructor(private readonly db: Database) {}

  /** Runs the work in a transaction that holds the pool's lock. It may run again if another arrival's work fails. */
  add(pool: string, userId: string, work: Work): Promise<Match> {
    return new Promise((resolve, reject) => {
      const line = this.lines.get(pool) ?? [];
      line.push({ userId, work, resolve, reject });
      if (!this.lines.has(pool)) void this.serve(pool, line);
    });
  }

  private async serve(pool: string, line: Arrival[]): Promise<void> {
    this.lines.set(pool, line);
    while (line.length > 0) {
      const unanswered = await this.serveBatch(pool, line);
      line.unshift(...unanswered.sort((a, b) => Number(!a.goesAlone) - Number(!b.goesAlone)));
    }
    this.lines.delete(pool);
  }

  /** Returns those who have to try again. The batch is taken as late as can be, once its transaction has begun. */
  private async serveBatch(pool: string, line: Arrival[]): Promise<Arrival[]> {
    let taken: Arrival[] | undefined;
    try {
      const rooms = await this.db.transaction((tx) =>
        seatAll(tx, pool, (taken ??= takeBatch(line, MOST_AT_ONCE[this.db.dialect]))),
      );
      for (const [arrival, room] of rooms) arrival.resolve(room);
      return taken!.filter((arrival) => !rooms.has(arrival));
    } catch (error) {
      const isOwnFault =
        !isOutage(error) && taken && taken.length > 1 && taken.some((each) => each.goesAlone);
      if (isOwnFault) return taken!;
      // Those behind would each wait as long for a database that is down.
      for (const arrival of [...(taken ?? []), ...(isOutage(error) || !taken ? line.splice(0) : [])])
        arrival.reject(error);
      return [];
    }
  }
}
