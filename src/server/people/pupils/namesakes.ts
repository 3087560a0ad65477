// Classmates see only a first name and an initial, so the second Omar H. in a class is Omar H. 2. That is stored as
// his nickname, which a pupil cannot choose.
import { nameKey } from '../../../protocol/fold-name';
import { publicNameOf } from '../../../protocol/public-name';
import type { Sql } from '../../storage/database';
import { numberedName } from '../users/entry-names';
import { chosenNameOf } from '../users/names';
import type { UserRow } from '../users/users';
import { pupilsOf } from './classes';

type Pupil = Pick<UserRow, 'first_name' | 'last_name'>;

/**
 * Returns a function that gives each newcomer to a locked class their nickname, or null if they need none. Nobody who
 * is there already is renamed. `exceptId` is a pupil whose present name does not count.
 */
export async function numberingIn(
  sql: Sql,
  classId: string,
  exceptId?: string,
): Promise<(pupil: Pupil) => string | null> {
  const others = (await pupilsOf(sql, classId)).filter(({ id }) => id !== exceptId);
  const taken = new Set(others.map((pupil) => nameKey(chosenNameOf(pupil))));
  // Each search goes on from the name's last number, or a list of namesakes would cost the square of its length.
  const lastNumbers = new Map<string, number>();
  return ({ first_name, last_name }) => {
    const name = publicNameOf(first_name, last_name);
    const keyOf = (number: number): string => nameKey(numberedName(name, number));
    const plainKey = keyOf(1);
    let number = (lastNumbers.get(plainKey) ?? 0) + 1;
    while (taken.has(keyOf(number))) number++;
    lastNumbers.set(plainKey, number);
    taken.add(keyOf(number));
    return number > 1 ? numberedName(name, number) : null;
  };
}

/** Any other nickname is the neutral one that an admin has given, which stays. */
export const hasOwnName = ({ nickname, first_name, last_name }: UserRow): boolean =>
  nickname === null || nickname.replace(/ \d+$/, '') === publicNameOf(first_name, last_name);
