// These functions look after the folder of scheduled backups, which may hold anyone else's files too.
import { mkdir, open, readdir, rm, stat, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { OperatorError } from '../../operator-error';

const MB = 1024 * 1024;
/** The folder may share a disk with the database, which must still have room once the backup is there. */
const SPARE_BYTES = 100 * MB;

const sizeOf = async (file: string): Promise<number> => (await stat(file).catch(() => null))?.size ?? 0;

export class BackupFolder {
  /** The mark belongs to one database. Only files that have it in their name are ever removed. */
  constructor(
    private readonly folder: string,
    private readonly mark: string,
  ) {}

  fileFor(time: number): string {
    const stamp = new Date(time).toISOString().replace(/:|\.\d+/g, '');
    return join(this.folder, `dorak-${stamp}-${this.mark}.sqlite`);
  }

  /** Lists this database's files, oldest first. */
  private async list(ending = ''): Promise<string[]> {
    const own = new RegExp(`^dorak-\\d{4}-\\d\\d-\\d\\dT\\d{6}Z-${this.mark}\\.sqlite${ending}$`);
    const entries = await readdir(this.folder, { withFileTypes: true });
    return entries
      .filter((entry) => entry.isFile() && own.test(entry.name))
      .map(({ name }) => join(this.folder, name))
      .sort();
  }

  /** Removes what a backup leaves if its process is killed. */
  async removeUnfinished(): Promise<void> {
    for (const file of await this.list('\\.\\w+\\.partial(-journal)?')) await rm(file, { force: true });
  }

  /** The backup is expected to be as large as the SQLite database, or else as the last backup. */
  async prepare(databaseFile: string | null): Promise<void> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    await this.removeUnfinished();
    const needed = (await sizeOf(databaseFile ?? (await this.list()).at(-1) ?? '')) + SPARE_BYTES;
    const { bavail, bsize } = await statfs(this.folder);
    if (bavail * bsize < needed)
      throw new OperatorError(
        `${this.folder} has ${Math.floor((bavail * bsize) / MB)} MB free, and a backup needs ${Math.ceil(needed / MB)} MB.`,
      );
  }

  /** The new backup is always among those kept, even if the clock has been set back. */
  async prune(newest: string, keep: number): Promise<void> {
    // The new file's name must be on disk before an old one goes. Windows cannot open a folder, and has no need to.
    const handle = await open(this.folder).catch(() => null);
    await handle?.sync().catch(() => undefined);
    await handle?.close();
    const older = (await this.list()).filter((file) => file !== newest);
    for (const file of older.reverse().slice(keep - 1)) await rm(file, { force: true });
  }
}
