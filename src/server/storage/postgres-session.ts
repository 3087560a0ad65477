import { Kysely, PostgresDialect, sql } from 'kysely';
import type pg from 'pg';
import type { Sql, Transaction } from './database';
import { streamOf } from './postgres-pool';
import { statement } from './statement';
import type { Dialect, RowLocks, Statement } from './statement';
import type { Tables } from './tables';

const ALREADY_FAILED = '25P02';

const LOCKS: RowLocks = {
  forUpdate: (query) => query.forNoKeyUpdate(),
  forUpdateIfFree: (query) => query.forNoKeyUpdate().skipLocked(),
};

const takeLock = statement((trx, { name }: { name: string }) =>
  trx.selectNoFrom(sql`pg_advisory_xact_lock(hashtextextended(${name}, 0))`.as('locked')),
);

/** One connection. Whatever is given to it before anything is awaited leaves in one write, and costs one round trip. */
export class PostgresSession {
  private readonly sql: Sql;
  private readonly dialect: Dialect;
  private isCorked = false;

  /** Behind a pooler such as PgBouncer each transaction may get another backend, which has prepared nothing. */
  private constructor(
    private readonly client: pg.PoolClient,
    private readonly isDirect: boolean,
  ) {
    const query = (text: string, values: unknown[]) => this.query({ text, values });
    const connection = { query, release: () => undefined } as unknown as pg.PoolClient;
    const pool = { connect: () => Promise.resolve(connection), end: () => Promise.resolve() };
    this.sql = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
    this.dialect = { name: 'postgres', sql: this.sql, locks: LOCKS };
  }

  /** A pooler makes up the process id that it greets a client with. */
  static async open(client: pg.PoolClient): Promise<PostgresSession> {
    const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
    return new PostgresSession(client, rows[0]?.pid === (client as { processID?: number }).processID);
  }

  async prepared<Row>(name: string, query: { text: string; values: unknown[] }): Promise<Row[]> {
    return (await this.query(this.isDirect ? { name, ...query } : query)).rows as Row[];
  }

  run<Params extends object, Row>(each: Statement<Params, Row>, params: Params): Promise<Row[]> {
    return this.prepared(each.name, each.bind(this.dialect, params));
  }

  /** Returns the work's value, and what is to be done now that it is committed. */
  async transaction<T>(
    work: (tx: Transaction) => Promise<T>,
    timeoutMs: number,
  ): Promise<[T, (() => void)[]]> {
    const effects: (() => void)[] = [];
    // After one failure every later statement fails too, so the first is the one to report.
    const failures: unknown[] = [];
    const unawaited: Promise<unknown>[] = [];
    const track = (sent: Promise<unknown>): void =>
      void unawaited.push(sent.catch((error: unknown) => failures.push(error)));
    const locked = new Set<string>();
    const send: Transaction['send'] = (each, params, onRows) => track(this.run(each, params).then(onRows));

    // A frozen server must not hold its locks for ever. PgBouncer would refuse this as a connection's setting.
    track(this.query({ text: `begin; set local idle_in_transaction_session_timeout = ${timeoutMs}` }));
    try {
      const value = await work({
        sql: this.sql,
        run: (each, params) => this.run(each, params),
        send,
        lock: (name) => void (locked.has(name) || (locked.add(name), send(takeLock, { name }))),
        forUpdate: LOCKS.forUpdate,
        forUpdateIfFree: LOCKS.forUpdateIfFree,
        afterCommit: (effect) => effects.push(effect),
      });
      // After a failure, PostgreSQL takes this as a rollback.
      track(this.query({ text: 'commit' }));
      await Promise.all(unawaited);
      if (failures.length === 0) return [value, effects];
    } catch (error) {
      await Promise.all(unawaited);
      failures.push(error);
      await this.query({ text: 'rollback' }).catch(() => undefined);
    }
    throw failures.find((error) => (error as { code?: unknown }).code !== ALREADY_FAILED) ?? failures[0];
  }

  private query(config: pg.QueryConfig): Promise<pg.QueryResult> {
    if (!this.isCorked) {
      const stream = streamOf(this.client);
      this.isCorked = true;
      stream.cork();
      process.nextTick(() => {
        this.isCorked = false;
        stream.uncork();
      });
    }
    return this.client.query(config);
  }
}
