import Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { CommitQueue } from './commit-queue';
import type { PendingWrite } from './commit-queue';
import type { Database, MatchUpdate, Sql, Transaction } from './database';
import { WriteAheadLog } from './sqlite-log';
import { EMPTYING_THE_LOG, rewriting, runScript } from './sqlite-scrub';
import type { Dialect, RowLocks, Statement } from './statement';
import type { Tables } from './tables';

const STATEMENT_CACHE_SIZE = 500;
/**
 * One commit spends about this many milliseconds on transactions other than moves. The rest wait for the next
 * commit.
 */
const WORK_PER_COMMIT = 1.5;

/** A database of fewer pages, which is 1 MB, is scrubbed in less time than a thread takes to start. */
const FEW_PAGES = 256;

const NO_LOCKS: RowLocks = { forUpdate: (query) => query, forUpdateIfFree: (query) => query };

const MOVE =
  'update matches set version = ?, moves = ?, timing = ? where id = ? and version = ? and deadline <= ?';
const MOVE_AND_DEADLINE =
  'update matches set version = ?, moves = ?, timing = ?, deadline = ? where id = ? and version = ?';

type Work = (tx: Transaction) => Promise<unknown>;
/** WAL lets reads go on beside a write. With DELETE a commit is in the file itself, which can then be moved alone. */
type Journal = 'WAL' | 'DELETE';

interface Writes {
  move: MatchUpdate;
  transaction: Work;
  /** Maintenance needs the connection to itself, outside any transaction. */
  maintenance: () => void | Promise<void>;
}

class Connection {
  private readonly statements = new Map<string, Sqlite.Statement>();
  readonly raw: Sqlite.Database;
  readonly sql: Sql;
  private readonly dialect: Dialect;

  /** A connection that is given no journal mode is read-only. */
  constructor(file: string, journal?: Journal) {
    this.raw = new Sqlite(file, { readonly: !journal });
    if (journal) this.raw.pragma(`journal_mode = ${journal}`);
    // A write-ahead log is synced by `WriteAheadLog` instead, which lowers this.
    this.raw.pragma('synchronous = FULL');
    this.raw.pragma('foreign_keys = ON');
    // Whatever is deleted or overwritten would otherwise stay readable in the file.
    this.raw.pragma('secure_delete = ON');
    // Savepoints and sorts would otherwise write temporary files outside the data folder.
    this.raw.pragma('temp_store = MEMORY');
    const database = { prepare: (text: string) => this.prepare(text), close: () => undefined };
    this.sql = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
    this.dialect = { name: 'sqlite', sql: this.sql, locks: NO_LOCKS };
  }

  prepare(text: string): Sqlite.Statement {
    let statement = this.statements.get(text);
    if (!statement) {
      if (this.statements.size >= STATEMENT_CACHE_SIZE) this.statements.clear();
      statement = this.raw.prepare(text);
      this.statements.set(text, statement);
    }
    return statement;
  }

  rows<Params extends object, Row>(statement: Statement<Params, Row>, params: Params): Row[] {
    const { text, values } = statement.bind(this.dialect, params);
    const prepared = this.prepare(text);
    if (prepared.reader) return prepared.all(values) as Row[];
    prepared.run(values);
    return [];
  }

  run(text: string): void {
    this.prepare(text).run();
  }
}

/**
 * Everything asked for in one turn of the event loop shares one commit, and so one sync of the disk.
 * Reads use a second connection, which never sees a write that is not yet on disk.
 */
export class SqliteDatabase implements Database {
  readonly dialect = 'sqlite';
  readonly read: Sql;
  private readonly writer: Connection;
  private readonly reader: Connection;
  private readonly log: WriteAheadLog | null;
  private readonly queue = new CommitQueue<Writes>(() => this.writeBatch());

  constructor(
    file: string,
    private readonly onClose?: () => void,
    journal: Journal = 'WAL',
  ) {
    this.writer = new Connection(file, journal);
    this.reader = new Connection(file);
    this.read = this.reader.sql;
    this.log = journal === 'WAL' ? new WriteAheadLog(this.writer.raw, this.reader.raw) : null;
  }

  run<Params extends object, Row>(statement: Statement<Params, Row>, params: Params): Promise<Row[]> {
    return new Promise((resolve) => resolve(this.reader.rows(statement, params)));
  }

  transaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    return this.queue.add('transaction', work);
  }

  updateMatch(update: MatchUpdate): Promise<boolean> {
    return this.queue.add('move', update);
  }

  /**
   * Foreign keys are off meanwhile, or dropping a table would cascade. SQLite cannot turn them off inside a
   * transaction.
   */
  async changeSchema(work: (tx: Transaction) => Promise<void>): Promise<void> {
    const { raw } = this.writer;
    const versionOf = (): unknown => raw.pragma('schema_version', { simple: true });
    raw.pragma('foreign_keys = OFF');
    await this.transaction(async (tx) => {
      const before = versionOf();
      await work(tx);
      if (versionOf() !== before && raw.prepare('pragma foreign_key_check').get())
        throw new Error('A row refers to another that does not exist');
    }).finally(() => raw.pragma('foreign_keys = ON'));
  }

  /** Each step waits for its own turn, so that moves are committed in between. */
  async scrub(tables: readonly (keyof Tables)[] | 'all'): Promise<void> {
    const { raw } = this.writer;
    const log = Number(raw.pragma('page_count', { simple: true })) < FEW_PAGES ? null : this.log;
    const run = (script: string): Promise<void> =>
      this.queue.add('maintenance', () => (log ? log.thread.run(script) : runScript(raw, script)));
    for (const script of tables === 'all' ? ['vacuum'] : tables.map(rewriting)) await run(script);
    await this.queue.add('maintenance', () => log?.beginCopying());
    await log?.settled();
    await run(EMPTYING_THE_LOG);
  }

  async close(): Promise<void> {
    await this.queue.drained();
    await this.log?.close();
    this.reader.raw.close();
    this.writer.raw.close();
    this.onClose?.();
  }

  private async writeBatch(): Promise<void> {
    try {
      await this.commit();
    } finally {
      await this.runMaintenance();
    }
    await this.log?.keepShort();
  }

  private async runMaintenance(): Promise<void> {
    for (const task of this.queue.take('maintenance')) {
      await this.log?.settled();
      try {
        task.resolve(await task.item());
      } catch (error) {
        task.reject(error);
      }
    }
  }

  /** Commits every waiting move, and as many other transactions as there is time for. Moves are answered first. */
  private async commit(): Promise<void> {
    const moves = this.queue.take('move');
    let [transaction] = this.queue.take('transaction', 1);
    if (moves.length === 0 && !transaction) return;
    // No caller is answered until the commit is on disk.
    const answers: (() => void)[] = [];
    try {
      this.writer.run('begin immediate');
      for (const move of moves) {
        const isApplied = this.apply(move.item);
        answers.push(() => move.resolve(isApplied));
      }
      const until = performance.now() + WORK_PER_COMMIT;
      while (transaction) {
        answers.push(await this.runInSavepoint(transaction));
        if (performance.now() >= until) break;
        [transaction] = this.queue.take('transaction', 1);
      }
      const commit = (): void => this.writer.run('commit');
      await (this.log ? this.log.commitDurably(commit) : commit());
    } catch (error) {
      if (this.writer.raw.inTransaction) this.writer.run('rollback');
      throw error;
    }
    for (const answer of answers) answer();
  }

  private apply({ id, version, moves, timing, deadline }: MatchUpdate): boolean {
    return (
      this.writer.prepare(MOVE).run(version, moves, timing, id, version - 1, deadline).changes === 1 ||
      this.writer.prepare(MOVE_AND_DEADLINE).run(version, moves, timing, deadline, id, version - 1)
        .changes === 1
    );
  }

  /** Runs one piece of work inside a savepoint, so that its failure spares the rest of the batch. */
  private async runInSavepoint(pending: PendingWrite<Work>): Promise<() => void> {
    const effects: (() => void)[] = [];
    this.writer.run('savepoint work');
    try {
      const value = await pending.item({
        sql: this.writer.sql,
        run: (statement, params) => new Promise((resolve) => resolve(this.writer.rows(statement, params))),
        send: (statement, params, onRows) => {
          const rows = this.writer.rows(statement, params);
          onRows?.(rows);
        },
        lock: () => undefined,
        forUpdate: NO_LOCKS.forUpdate,
        forUpdateIfFree: NO_LOCKS.forUpdateIfFree,
        afterCommit: (effect) => effects.push(effect),
      });
      this.writer.run('release work');
      const runEffects = (): unknown => {
        for (const effect of effects) effect();
        return value;
      };
      // The effects run in a microtask, after the answers before them, so that broadcasts keep the order of the writes.
      return () => pending.resolve(Promise.resolve().then(runEffects));
    } catch (error) {
      // A full disk rolls the whole transaction back.
      if (!this.writer.raw.inTransaction) throw error;
      this.writer.run('rollback to work');
      this.writer.run('release work');
      return () => pending.reject(error);
    }
  }
}
