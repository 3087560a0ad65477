import type { Socket } from 'node:net';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { CommitQueue } from './commit-queue';
import type { Waiting } from './commit-queue';
import type { Database, MatchUpdate, Sql, Transaction } from './database';
import type { Tables } from './tables';

const DEADLOCK = '40P01';
const READ_ONLY = '25006';
const ATTEMPTS = 4;

/** A row that someone else holds is reported as stale rather than waited for, so it holds up no other game. */
const UPDATE_MATCHES = `
  update matches m set version = u.version, moves = u.moves, timing = u.timing, deadline = u.deadline
  from unnest($1::text[], $2::int[], $3::text[], $4::text[], $5::bigint[]) as u(id, version, moves, timing, deadline)
  where m.id = u.id and m.version = u.version - 1
    and m.id in (select id from matches where id = any($1) for no key update skip locked)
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

const streamOf = (client: pg.PoolClient): Socket => client.connection.stream as Socket;

/**
 * After a failover, open connections still lead to the old primary, which can only read. So one refused write
 * retires them all: the idle ones at once, and the busy ones when they are done.
 */
function retireConnectionsOnFailover(pool: pg.Pool): void {
  const current = new Set<pg.PoolClient>();
  const idle = new WeakSet<pg.PoolClient>();
  pool.on('connect', (client) => {
    current.add(client);
    client.connection.on('errorMessage', (error: pg.DatabaseError) => {
      if (error.code !== READ_ONLY || !current.has(client)) return;
      const retired = [...current];
      current.clear();
      // An error is what makes the pool drop an idle connection.
      for (const other of retired) if (idle.has(other)) other.emit('error', error);
    });
  });
  pool.on('acquire', (client) => idle.delete(client));
  pool.on('release', (_, client) => (current.has(client) ? idle.add(client) : void client.end()));
  pool.on('remove', (client) => current.delete(client));
}

function createPool(connectionString: string, patienceMs: number): pg.Pool {
  // Times, counts and sums all fit a JavaScript number, but the driver would hand them over as strings.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    max: 10,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
  });
  // A lost connection fails its query, which reports it. Unheard, the event would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => {
    client.on('error', () => undefined);
    streamOf(client).on('timeout', () => streamOf(client).destroy());
  });
  // The driver's own query timeout would put a connection back in the pool in the middle of a transaction.
  pool.on('acquire', (client) => streamOf(client).setTimeout(patienceMs));
  pool.on('release', (_, client) => streamOf(client).setTimeout(0));
  retireConnectionsOnFailover(pool);
  return pool;
}

export class PostgresDatabase implements Database {
  readonly dialect = 'postgres';
  readonly read: Sql;
  private readonly pool: pg.Pool;
  private readonly updates = new CommitQueue<MatchUpdate>((batch) => this.commit(batch));

  /** A `patienceMs` of 0 waits for an answer for as long as it takes. */
  constructor(
    url: string,
    private readonly patienceMs: number,
  ) {
    this.pool = createPool(url, patienceMs);
    this.read = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: this.pool }) });
  }

  transaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    return retryDeadlocks(async () => {
      const effects: (() => void)[] = [];
      const value = await this.read.transaction().execute(async (trx) => {
        // A frozen server must not hold its locks for ever. PgBouncer would refuse this as a connection's setting.
        await sql`set local idle_in_transaction_session_timeout = ${sql.lit(this.patienceMs)}`.execute(trx);
        return work({
          sql: trx,
          lock: async (name) =>
            void (await sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`.execute(trx)),
          forUpdate: (query) => query.forUpdate(),
          forUpdateIfFree: (query) => query.forUpdate().skipLocked(),
          afterCommit: (effect) => effects.push(effect),
        });
      });
      for (const effect of effects) effect();
      return value;
    });
  }

  updateMatch(update: MatchUpdate): Promise<boolean> {
    return this.updates.add(update);
  }

  async close(): Promise<void> {
    await this.updates.drained();
    await this.pool.end();
  }

  private async commit(batch: Waiting<MatchUpdate>[]): Promise<void> {
    // Two moves in one match were made from the same version, so only the first can apply.
    const firsts = new Map(batch.map(({ item }) => [item.id, item] as const).reverse());
    const columns = ['id', 'version', 'moves', 'timing', 'deadline'] as const;
    const values = columns.map((column) => [...firsts.values()].map((update) => update[column]));
    const { rows } = await retryDeadlocks(() => this.pool.query<{ id: string }>(UPDATE_MATCHES, values));
    const applied = new Set(rows.map(({ id }) => firsts.get(id)));
    for (const waiting of batch) waiting.resolve(applied.has(waiting.item));
  }
}
