// A player has a usual name, and may have typed others for tournaments. A reset replaces those that are at fault.
import { randomInt } from 'node:crypto';
import { LANGUAGES } from '../../protocol/constants';
import type { LogEntry } from '../../protocol/http';
import { fullNameOf } from '../../protocol/text';
import { rereadMatchesOf } from '../matches/store';
import { spellingOf } from '../names/spelling';
import { suspectWordsIn } from '../names/suspect-words';
import type { Transaction } from '../platform/db/database';
import { aliasesOf, renumberEntriesOf, replaceAliases } from '../tournaments/interventions';
import { neutralNameIn } from '../users/names';
import { holdUser, updateUser } from '../users/users';
import type { UserRow } from '../users/users';
import { reportedNamesOf } from './reports';

const isNeutral = (name: string): boolean =>
  LANGUAGES.some((language) => name.replace(/ \d{4}$/, '') === neutralNameIn(language));

/** Taking a nickname away would show the real name behind it, so it is replaced. A guest has only the one name. */
function withoutUsualName(user: UserRow, word: string, number: string): Partial<UserRow> {
  const name = `${word} ${number}`;
  const hasRealName = user.status !== 'guest' || user.signed_up_at !== null;
  if (user.nickname !== null && hasRealName) return { nickname: name };
  const real = hasRealName ? { first_name: word, last_name: number } : { first_name: name, last_name: '' };
  return { ...real, nickname: null };
}

/**
 * The open reports say which names are at fault. With none, all that others see are replaced, and a real name
 * that may be blameless is only covered by a nickname. Returns what the player cannot use again.
 */
export async function resetNames(tx: Transaction, userId: string): Promise<LogEntry['detail']> {
  const user = await holdUser(tx, userId);
  const [word, number] = [neutralNameIn(user.language), String(randomInt(1000, 10_000))];
  const neutral = `${word} ${number}`;
  const realName = fullNameOf(user.first_name, user.last_name);
  const reports = await reportedNamesOf(tx.sql, userId);
  const aliases = (await aliasesOf(tx.sql, userId)).filter(({ name }) => !isNeutral(name));

  const isUnclear = reports.length === 0 && aliases.length > 0;
  const isOnlyAlias = reports.length > 0 && reports.every(({ aliasIn }) => aliasIn !== null);
  const keepsUsualName = isOnlyAlias || (isUnclear && user.nickname === null);
  if (!keepsUsualName) await updateUser(tx, userId, withoutUsualName(user, word, number));
  else if (isUnclear) await updateUser(tx, userId, { nickname: neutral });

  const usual = keepsUsualName ? [] : [user.nickname ?? realName];
  const taken = [...usual, ...(isUnclear ? aliases : reports).map(({ name }) => name)];
  const blameless = [
    user.nickname === null && !keepsUsualName ? '' : realName,
    (isOnlyAlias && user.nickname) || '',
  ];
  const refusedWords = suspectWordsIn(taken, blameless);
  const atFault = aliases.filter(
    ({ tournamentId, name }) =>
      isUnclear ||
      reports.some(({ aliasIn }) => aliasIn === tournamentId) ||
      refusedWords.some((refused) => spellingOf(name).includes(spellingOf(refused))),
  );
  await replaceAliases(tx, userId, atFault, neutral);
  if (!isOnlyAlias) await renumberEntriesOf(tx, userId);
  await rereadMatchesOf(tx, userId);
  const [name, ...reportedNames] = new Set(taken);
  return { name, reportedNames, refusedWords };
}
