import { Kysely, PostgresDialect } from 'kysely';
import type pg from 'pg';
import { CommitQueue } from './commit-queue';
import type { Database, MatchUpdate, Sql, Transaction } from './database';
import { createPool } from './postgres-pool';
import { PostgresSession } from './postgres-session';
import type { Statement } from './statement';
import type { Tables } from './tables';

const DEADLOCK = '40P01';
const ATTEMPTS = 4;
const CONNECTIONS = 9;

/**
 * Stores a batch of moves. A row that another transaction has locked is reported as stale rather than waited for,
 * so that it delays no other match.
 */
const UPDATE_MATCHES = `
  update matches m
  set version = u.version, moves = u.moves, timing = u.timing, deadline = least(m.deadline, u.deadline)
  from unnest($1::text[], $2::int[], $3::text[], $4::text[], $5::bigint[]) as u(id, version, moves, timing, deadline),
    lateral (select ctid from matches where id = u.id for no key update skip locked) as free
  where m.ctid = free.ctid and m.version = u.version - 1
  returning m.id`;

async function retryDeadlocks<T>(run: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await run();
    } catch (error) {
      if ((error as { code?: unknown }).code !== DEADLOCK || attempt === ATTEMPTS) throw error;
    }
  }
}

export class PostgresDatabase implements Database {
  readonly dialect = 'postgres';
  readonly read: Sql;
  private readonly pool: pg.Pool;
  /** Moves have a connection to themselves, so that they never wait for one. */
  private readonly movesPool: pg.Pool;
  private readonly sessions = new WeakMap<pg.PoolClient, PostgresSession>();
  private readonly queue = new CommitQueue<{ move: MatchUpdate }>(() => this.commitMoves());

  /** With a `timeoutMs` of 0, a query waits for its answer for as long as it takes. */
  constructor(
    url: string,
    private readonly timeoutMs: number,
  ) {
    this.pool = createPool(url, CONNECTIONS, timeoutMs);
    this.movesPool = createPool(url, 1, timeoutMs);
    this.read = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: this.pool }) });
  }

  run<Params extends object, Row>(statement: Statement<Params, Row>, params: Params): Promise<Row[]> {
    return this.withSession(this.pool, (session) => session.run(statement, params));
  }

  async transaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    const [value, effects] = await retryDeadlocks(() =>
      this.withSession(this.pool, (session) => session.transaction(work, this.timeoutMs)),
    );
    for (const effect of effects) effect();
    return value;
  }

  changeSchema(work: (tx: Transaction) => Promise<void>): Promise<void> {
    return this.transaction(work);
  }

  updateMatch(update: MatchUpdate): Promise<boolean> {
    return this.queue.add('move', update);
  }

  scrub(): Promise<void> {
    return Promise.resolve();
  }

  async close(): Promise<void> {
    await this.queue.drained();
    await Promise.all([this.pool.end(), this.movesPool.end()]);
  }

  private async withSession<T>(pool: pg.Pool, use: (session: PostgresSession) => Promise<T>): Promise<T> {
    const client = await pool.connect();
    try {
      if (!this.sessions.has(client)) this.sessions.set(client, await PostgresSession.open(client));
      return await use(this.sessions.get(client)!);
    } finally {
      client.release();
    }
  }

  private async commitMoves(): Promise<void> {
    const batch = this.queue.take('move');
    // Two moves in one match were made from the same version, so only the first can apply.
    const firsts = new Map<string, MatchUpdate>();
    for (const { item } of batch) if (!firsts.has(item.id)) firsts.set(item.id, item);
    const columns = ['id', 'version', 'moves', 'timing', 'deadline'] as const;
    const values = columns.map((column) => [...firsts.values()].map((update) => update[column]));
    const rows = await this.withSession(this.movesPool, (session) =>
      session.prepared<{ id: string }>('moves', { text: UPDATE_MATCHES, values }),
    );
    const applied = new Set(rows.map(({ id }) => firsts.get(id)));
    for (const move of batch) move.resolve(applied.has(move.item));
  }
}
