// SQLite waits for the disk twice: to sync its write-ahead log at each commit, and to copy that log into the database now
// and then. Both would stop the main thread, so this file does them on other threads.
import { closeSync, fdatasync, openSync, realpathSync } from 'node:fs';
import type Sqlite from 'better-sqlite3';
import { SqliteThread } from './sqlite-thread';

/** The log grows by this many pages, or 16 MB, before it is copied. Pages that change often are then copied less often. */
const PAGES_PER_CHECKPOINT = 4000;

export class WriteAheadLog {
  readonly thread: SqliteThread;
  private readonly descriptor: number;
  private readonly statements: Record<'begin' | 'read' | 'end', Sqlite.Statement>;
  private readonly size: Sqlite.Statement<[], { log: number; checkpointed: number }>;
  private copying: Promise<void> | null = null;
  private isMostlyCopied = false;

  constructor(writer: Sqlite.Database, reader: Sqlite.Database) {
    this.thread = new SqliteThread(writer.name);
    writer.pragma('synchronous = NORMAL');
    writer.pragma('wal_autocheckpoint = 0');
    this.size = writer.prepare('pragma wal_checkpoint(NOOP)');
    this.statements = {
      begin: reader.prepare('begin'),
      read: reader.prepare('select 1 from sqlite_schema limit 1'),
      end: reader.prepare('commit'),
    };
    // The log exists once the database has been read, and stays the same file until its last connection closes.
    this.size.get();
    this.descriptor = openSync(`${realpathSync(writer.name)}-wal`, 'r+');
  }

  /** Resolves once the commit is on disk. Until then the reading connection is held to what it could see before. */
  async commitDurably(commit: () => void): Promise<void> {
    const { begin, read, end } = this.statements;
    begin.run();
    try {
      read.get();
      commit();
      await this.sync();
    } finally {
      // An error in a read may have ended the transaction already.
      if (end.database.inTransaction) end.run();
    }
  }

  /**
   * Call this between commits. Most of the log is copied while they go on. The little that they add meanwhile is copied
   * while they wait, because the log starts afresh only when all of it has been copied.
   */
  async keepShort(): Promise<void> {
    if (this.isMostlyCopied) {
      this.isMostlyCopied = false;
      return this.checkpoint();
    }
    if (this.copying) return;
    const { log, checkpointed } = this.size.get()!;
    if (log - checkpointed >= PAGES_PER_CHECKPOINT) this.beginCopying();
  }

  /** Call this between commits. */
  beginCopying(): void {
    this.isMostlyCopied = false;
    this.copying ??= this.checkpoint().then(() => {
      this.copying = null;
      this.isMostlyCopied = true;
    });
  }

  /** Resolves once nothing is being copied. */
  async settled(): Promise<void> {
    await this.copying;
  }

  async close(): Promise<void> {
    await this.thread.close();
    closeSync(this.descriptor);
  }

  private sync(): Promise<void> {
    return new Promise((resolve) =>
      fdatasync(this.descriptor, (error) => {
        // The commit can neither be taken back nor be trusted, so this ends the process. A restart reads what the disk has.
        if (error) throw error;
        resolve();
      }),
    );
  }

  /** A checkpoint that fails, as on a full disk, is tried again after a later commit, as SQLite's own would be. */
  private checkpoint(): Promise<void> {
    return this.thread.run('pragma wal_checkpoint(PASSIVE)').catch(() => undefined);
  }
}
