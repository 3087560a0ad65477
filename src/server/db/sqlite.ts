import Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import type { Database, MatchUpdate, Sql, Transaction } from './database';
import type { Tables } from './tables';

const STATEMENT_CACHE_SIZE = 500;

interface Waiting<T> {
  resolve(value: T): void;
  reject(error: unknown): void;
}
type Work = Waiting<unknown> & { work: (tx: Transaction) => Promise<unknown> };
type Update = Waiting<boolean> & { update: MatchUpdate };

class Connection {
  private readonly statements = new Map<string, Sqlite.Statement>();
  readonly raw: Sqlite.Database;
  readonly sql: Sql;

  constructor(file: string, readonly: boolean) {
    this.raw = new Sqlite(file, { readonly });
    if (!readonly) this.raw.pragma('journal_mode = WAL');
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
  private works: Work[] = [];
  private updates: Update[] = [];
  private flushing: Promise<void> | null = null;

  constructor(
    file: string,
    private readonly onClose?: () => void,
  ) {
    this.writer = new Connection(file, false);
    this.reader = new Connection(file, true);
    this.read = this.reader.sql;
  }

  transaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      this.works.push({ work, resolve, reject });
      this.flushing ??= this.flush();
    });
  }

  updateMatch(update: MatchUpdate): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.updates.push({ update, resolve, reject });
      this.flushing ??= this.flush();
    });
  }

  async close(): Promise<void> {
    await this.flushing;
    this.reader.raw.close();
    this.writer.raw.close();
    this.onClose?.();
  }

  private async flush(): Promise<void> {
    while (this.works.length + this.updates.length > 0) {
      await new Promise((resolve) => setImmediate(resolve));
      await this.commit(this.updates.splice(0), this.works.splice(0));
    }
    this.flushing = null;
  }

  private async commit(updates: Update[], works: Work[]): Promise<void> {
    const answers: (() => void)[] = [];
    try {
      this.writer.run('begin immediate');
      for (const waiting of updates) {
        const applied = this.apply(waiting.update);
        answers.push(() => waiting.resolve(applied));
      }
      for (const waiting of works) answers.push(await this.attempt(waiting));
      this.writer.run('commit');
    } catch (error) {
      if (this.writer.raw.inTransaction) this.writer.run('rollback');
      for (const waiting of [...updates, ...works]) waiting.reject(error);
      return;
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
  private async attempt(waiting: Work): Promise<() => void> {
    const effects: (() => void)[] = [];
    this.writer.run('savepoint work');
    try {
      const value = await waiting.work({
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
