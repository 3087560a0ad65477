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

/**
 * A session wraps one connection. Statements that are given to it in the same tick leave in one write, and cost one
 * round trip.
 */
export class PostgresSession {
  private readonly sql: Sql;
  private readonly dialect: Dialect;
  private isCorked = false;

  /**
   * `isDirect` is false behind a pooler such as PgBouncer. There each transaction may get another backend, so
   * statements cannot be prepared by name.
   */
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

  /** A pooler is detected by its process id: the one that it announces is made up, and differs from the backend's. */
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

  /** Returns the work's value, and the effects to run now that it is committed. */
  async transaction<T>(
    work: (tx: Transaction) => Promise<T>,
    timeoutMs: number,
  ): Promise<[T, (() => void)[]]> {
    const effects: (() => void)[] = [];
    // After one failure every later statement fails too, so the first is the one to report.
    const failures: unknown[] = [];
    const unawaited: Promise<unknown>[] = [];
    const track = (sent: Promise<unknown>): void => {
      unawaited.push(sent.catch((error: unknown) => failures.push(error)));
    };
    const locked = new Set<string>();
    const send: Transaction['send'] = (each, params, onRows) => track(this.run(each, params).then(onRows));

    // The timeout frees the locks of a frozen server. It is set per transaction, because PgBouncer refuses it per
    // connection.
    track(this.query({ text: `begin; set local idle_in_transaction_session_timeout = ${timeoutMs}` }));
    try {
      const value = await work({
        sql: this.sql,
        run: (each, params) => this.run(each, params),
        send,
        lock: (name) => {
          if (locked.has(name)) return;
          locked.add(name);
          send(takeLock, { name });
        },
        forUpdate: LOCKS.forUpdate,
        forUpdateIfFree: LOCKS.forUpdateIfFree,
        afterCommit: (effect) => effects.push(effect),
      });
      // If a statement has failed, PostgreSQL treats this commit as a rollback.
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
