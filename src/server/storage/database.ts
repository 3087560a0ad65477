import type { Kysely } from 'kysely';
import type { Dialect, RowLocks, Statement } from './statement';
import type { Tables } from './tables';

export type Sql = Kysely<Tables>;

/**
 * A runner runs prepared statements. It is either a transaction, or the database itself, which reads committed
 * data.
 */
export interface Runner {
  run<Params extends object, Row>(statement: Statement<Params, Row>, params: Params): Promise<Row[]>;
}

/** A transaction's statements run in the order in which they are given, whether or not each is awaited. */
export interface Transaction extends Runner, RowLocks {
  sql: Sql;
  /** Works like `run`, but does not wait. The commit waits for the statement, and fails if the statement does. */
  send<Params extends object, Row>(
    statement: Statement<Params, Row>,
    params: Params,
    onRows?: (rows: Row[]) => void,
  ): void;
  /**
   * Later statements wait for any other transaction that has locked this name. SQLite has one writer, so it needs
   * no lock.
   */
  lock(name: string): void;
  afterCommit(effect: () => void): void;
}

/** This is a change to a running match. It is applied only if the row is still at the previous version. */
export interface MatchUpdate {
  id: string;
  version: number;
  moves: string;
  timing: string;
  /** The deadline is stored only if it is earlier than the stored one, so that most moves touch no index. */
  deadline: number | null;
}

export interface Database extends Runner {
  readonly dialect: Dialect['name'];
  /** This reads committed data. Every write goes through `transaction`. */
  readonly read: Sql;
  /**
   * Resolves once the work is on disk. The work may run twice, and must await nothing but its own queries.
   */
  transaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T>;
  /** Runs a transaction that may rebuild tables. Nothing else may use the database meanwhile. */
  changeSchema(work: (tx: Transaction) => Promise<void>): Promise<void>;
  /**
   * Stores an ordinary move. Calls made together share one commit. It resolves to false if the match had changed
   * since it was read.
   */
  updateMatch(update: MatchUpdate): Promise<boolean>;
  /**
   * Clears what has been deleted out of SQLite's log, and out of every page of these tables, which holds up other
   * writes for as long as it takes to copy them. PostgreSQL's files are left to its own vacuum.
   */
  scrub(tables: readonly (keyof Tables)[] | 'all'): Promise<void>;
  close(): Promise<void>;
}

const OUTAGE_CODES =
  /^(SQLITE_(FULL|IOERR|BUSY|CANTOPEN|READONLY)|E(CONN|HOST|NET|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN)|08|25006|25P03|53|57|58)/;

/** Tells whether an error means that the database is unreachable or full, rather than that our code has a bug. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code } = error as { code?: unknown };
  return typeof code === 'string'
    ? OUTAGE_CODES.test(code)
    : /^(Connection terminated|timeout exceeded|Client has encountered a connection error)/.test(
        error.message,
      );
}
