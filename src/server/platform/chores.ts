// Work that is too long for one transaction is cut into chores. They are stored by the transaction that calls for them,
// and each is removed by the one that does it, so a crash can neither lose one nor do it twice.
import type { Logger } from 'pino';
import type * as z from 'zod/mini';
import { SECOND } from '../../protocol/constants';
import { isOutage } from '../storage/database';
import type { Database, Transaction } from '../storage/database';
import { parseJson } from '../storage/json';
import { newId } from './ids';
import { Job } from './jobs/job';

export interface Chore {
  name: string;
  perform(tx: Transaction, json: string): Promise<unknown>;
}

const PREFIX = 'chore ';

/** Chores last for moments, so they are kept among the facts and need no table. */
export class ChoreKind<Task> {
  constructor(
    private readonly name: string,
    private readonly schema: z.ZodMiniType<Task>,
  ) {}

  async add({ sql }: Transaction, tasks: Task[]): Promise<void> {
    // Every chore has a name of its own. Replacing one that another server is doing would deadlock with it.
    const name = `${PREFIX}${this.name} ${newId()}`;
    const rows = tasks.map((task, at) => ({ name: `${name} ${at}`, value: JSON.stringify(task) }));
    if (rows.length > 0) await sql.insertInto('facts').values(rows).execute();
  }

  /** The result belongs in a feature's `chores`. */
  doneBy(perform: (tx: Transaction, task: Task) => Promise<unknown>): Chore {
    return { name: this.name, perform: (tx, json) => perform(tx, parseJson(this.schema, json)) };
  }
}

interface Site {
  db: Database;
  features: readonly { chores?: Chore[] }[];
}

function doChore(db: Database, name: string, chore: Chore): Promise<void> {
  return db.transaction(async (tx) => {
    const claim = tx.sql.deleteFrom('facts').where('name', '=', name).returning('value');
    const row = await claim.executeTakeFirst();
    if (row) await chore.perform(tx, row.value);
  });
}

/**
 * Does every stored chore of these features, and any that those add. Several servers may do so at once. A chore that
 * fails is kept, and holds up no other. Its error is thrown at the end.
 */
export async function finishChores({ db, features }: Site, isStopping = (): boolean => false): Promise<void> {
  const kinds = features.flatMap(({ chores = [] }) => chores);
  const stored = db.read.selectFrom('facts').select('name').where('name', 'like', `${PREFIX}%`);
  const tried = new Set<string>();
  const errors: unknown[] = [];
  const goesOn = (): boolean => !isStopping() && !errors.some(isOutage);
  while (goesOn()) {
    const names = (await stored.execute()).map(({ name }) => name).filter((name) => !tried.has(name));
    if (names.length === 0) break;
    for (const name of names) {
      tried.add(name);
      const chore = kinds.find((kind) => name.startsWith(`${PREFIX}${kind.name} `));
      if (chore && goesOn()) await doChore(db, name, chore).catch((error: unknown) => errors.push(error));
    }
  }
  if (errors.length > 0) throw errors[0];
}

/** Takes up the chores that a request has left, because its server stopped or its database was away. */
export const choresJob = (site: Site & { log: Logger }): Job =>
  new Job('Finishing chores', 2 * SECOND, site.log, (isStopping) => finishChores(site, isStopping));

/** Runs a transaction that may add chores and return false, in which case it is run again once they are done. */
export async function transactAfterChores(
  site: Site,
  work: (tx: Transaction) => Promise<boolean>,
): Promise<void> {
  while (!(await site.db.transaction(work))) await finishChores(site);
}
