import Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { CommitQueue } from './commit-queue';
import type { Waiting } from './commit-queue';
import type { Database, MatchUpdate, Sql, Transaction } from './database';
import type { Tables } from './tables';

const STATEMENT_CACHE_SIZE = 500;

type Work = (tx: Transaction) => Promise<unknown>;
/** WAL lets reads go on beside a write. With DELETE a commit is in the file itself, which can then be moved alone. */
type Journal = 'WAL' | 'DELETE';

class Connection {
  private readonly statements = new Map<string, Sqlite.Statement>();
  readonly raw: Sqlite.Database;
  readonly sql: Sql;

  /** With no journal it can only read. */
  constructor(file: string, journal?: Journal) {
    this.raw = new Sqlite(file, { readonly: !journal });
    if (journal) this.raw.pragma(`journal_mode = ${journal}`);
    // WAL mode defaults to NORMAL, which can lose acknowledged commits in a power cut.
    this.raw.pragma('synchronous = FULL');
    this.raw.pragma('foreign_keys = ON');
    // Savepoints and sorts would otherwise write temporary files outside the data folder.
    this.raw.pragma('temp_store = MEMORY');
    const database = { prepare: (text: string) => this.prepare(text), close: () => undefined };
    this.sql = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
  }

  prepare(text: string): Sqlite.Statement {
    let statement = this.statements.get(text);
    if (!statement) {
      if (this.statements.size >= STATEMENT_CACHE_SIZE) this.statements.clear();
      this.statements.set(text, (statement = this.raw.prepare(text)));
    }
    return statement;
  }

  run(text: string): void {
    this.prepare(text).run();
  }
}

/**
 * Everything asked for in one turn of the event loop shares one commit, and so one fsync.
 * Reads use a second connection, which never sees a write that is not yet on disk.
 */
export class SqliteDatabase implements Database {
  readonly dialect = 'sqlite';
  readonly read: Sql;
  private readonly writer: Connection;
  private readonly reader: Connection;
  private readonly queue = new CommitQueue<Work | MatchUpdate>((batch) => this.commit(batch));

  constructor(
    file: string,
    private readonly onClose?: () => void,
    journal: Journal = 'WAL',
  ) {
    this.writer = new Connection(file, journal);
    this.reader = new Connection(file);
    this.read = this.reader.sql;
  }

  transaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    return this.queue.add(work);
  }

  updateMatch(update: MatchUpdate): Promise<boolean> {
    return this.queue.add(update);
  }

  async close(): Promise<void> {
    await this.queue.drained();
    this.reader.raw.close();
    this.writer.raw.close();
    this.onClose?.();
  }

  private async commit(batch: Waiting<Work | MatchUpdate>[]): Promise<void> {
    const answers: (() => void)[] = [];
    try {
      this.writer.run('begin immediate');
      // Moves go first, so that they are answered first.
      for (const waiting of batch) {
        if (typeof waiting.item === 'function') continue;
        const applied = this.apply(waiting.item);
        answers.push(() => waiting.resolve(applied));
      }
      for (const waiting of batch)
        if (typeof waiting.item === 'function') answers.push(await this.attempt(waiting.item, waiting));
      this.writer.run('commit');
    } catch (error) {
      if (this.writer.raw.inTransaction) this.writer.run('rollback');
      throw error;
    }
    for (const answer of answers) answer();
  }

  private apply({ id, version, moves, timing, deadline }: MatchUpdate): boolean {
    const statement = this.writer.prepare(
      'update matches set version = ?, moves = ?, timing = ?, deadline = ? where id = ? and version = ?',
    );
    return statement.run(version, moves, timing, deadline, id, version - 1).changes === 1;
  }

  /** Runs one piece of work inside a savepoint, so that its failure spares the rest of the batch. */
  private async attempt(work: Work, waiting: Waiting<unknown>): Promise<() => void> {
    const effects: (() => void)[] = [];
    this.writer.run('savepoint work');
    try {
      const value = await work({
        sql: this.writer.sql,
        lock: () => Promise.resolve(),
        forUpdate: (query) => query,
        forUpdateIfFree: (query) => query,
        afterCommit: (effect) => effects.push(effect),
      });
      this.writer.run('release work');
      // Effects queue behind the answers before them, so that broadcasts keep the order of the writes.
      return () =>
        waiting.resolve(Promise.resolve().then(() => (effects.forEach((effect) => effect()), value)));
    } catch (error) {
      // A full disk rolls the whole transaction back.
      if (!this.writer.raw.inTransaction) throw error;
      this.writer.run('rollback to work');
      this.writer.run('release work');
      return () => waiting.reject(error);
    }
  }
}
