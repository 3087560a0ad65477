import type { Kysely } from 'kysely';
import type { Dialect, RowLocks, Statement } from './statement';
import type { Tables } from './tables';

export type Sql = Kysely<Tables>;

/** The database, for reading committed data, or a transaction. */
export interface Runner {
  run<Params extends object, Row>(statement: Statement<Params, Row>, params: Params): Promise<Row[]>;
}

/** Its statements run in the order they are given, whether or not each is awaited. */
export interface Transaction extends Runner, RowLocks {
  sql: Sql;
  /** As `run`, without waiting. The commit waits for it, and a failure fails the transaction. */
  send<Params extends object, Row>(
    statement: Statement<Params, Row>,
    params: Params,
    onRows?: (rows: Row[]) => void,
  ): void;
  /** What follows waits for any other transaction that holds this name. SQLite has one writer, so there it is free. */
  lock(name: string): void;
  afterCommit(effect: () => void): void;
}

/** A change to a running match, applied only if the row is still at the version before. */
export interface MatchUpdate {
  id: string;
  version: number;
  moves: string;
  timing: string;
  /** Stored only if it is earlier than the one there. Most moves then touch no index. */
  deadline: number | null;
}

export interface Database extends Runner {
  readonly dialect: Dialect['name'];
  /** For reading committed data. Every write goes through `transaction`. */
  readonly read: Sql;
  /**
   * Resolves once the work is on disk. The work may run twice, and must await nothing but its own queries.
   */
  transaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T>;
  /** A transaction that may rebuild tables, with nothing else going on. */
  changeSchema(work: (tx: Transaction) => Promise<void>): Promise<void>;
  /** The path of an ordinary move: calls made together share one commit. False if the version had moved on. */
  updateMatch(update: MatchUpdate): Promise<boolean>;
  /**
   * Clears what has been deleted out of SQLite's log, and out of every page of these tables, which holds up other
   * work for as long as it takes to copy them. PostgreSQL's files are left to its own vacuum.
   */
  scrub(tables: readonly (keyof Tables)[] | 'all'): Promise<void>;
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
