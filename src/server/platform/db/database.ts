import type { Kysely } from 'kysely';
import type { Tables } from './tables';

export type Sql = Kysely<Tables>;

export interface Transaction {
  sql: Sql;
  /** Waits for any other transaction that holds this name. SQLite has one writer, so there it is free. */
  lock(name: string): Promise<void>;
  /** Makes a query hold the rows it reads until the transaction ends. */
  forUpdate<Query extends { forUpdate(): Query }>(query: Query): Query;
  /** The same, but leaves out rows that another transaction holds, rather than wait for it. */
  forUpdateIfFree<Query extends { forUpdate(): Query; skipLocked(): Query }>(query: Query): Query;
  afterCommit(effect: () => void): void;
}

/** A change to a running match, applied only if the row is still at the version before. */
export interface MatchUpdate {
  id: string;
  version: number;
  moves: string;
  timing: string;
  deadline: number | null;
}

export interface Database {
  readonly dialect: 'sqlite' | 'postgres';
  /** For reading committed data. Every write goes through `transaction`. */
  readonly read: Sql;
  /**
   * Resolves once the work is on disk. The work may run twice, and must await nothing but its own queries.
   */
  transaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T>;
  /** The path of an ordinary move: calls made together share one commit. False if the version had moved on. */
  updateMatch(update: MatchUpdate): Promise<boolean>;
  close(): Promise<void>;
}

const OUTAGE_CODES =
  /^(SQLITE_(FULL|IOERR|BUSY|CANTOPEN|READONLY)|E(CONN|HOST|NET|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN)|08|25006|25P03|53|57|58)/;

/** Whether an error means that the database is away or full, rather than that we made a mistake. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code } = error as { code?: unknown };
  return typeof code === 'string'
    ? OUTAGE_CODES.test(code)
    : /^(Connection terminated|timeout exceeded|Client has encountered a connection error)/.test(
        error.message,
      );
}
