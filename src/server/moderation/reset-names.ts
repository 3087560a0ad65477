// A player has a usual name, and may have typed others for tournaments. A reset replaces those that are at fault.
import { randomInt } from 'node:crypto';
import { LANGUAGES } from '../../protocol/constants';
import type { LogEntry } from '../../protocol/http';
import { fullNameOf } from '../../protocol/text';
import { rereadMatchesOf } from '../matches';
import { holdUser, neutralNameIn, spellingOf, suspectWordsIn, updateUser } from '../people';
import type { Transaction } from '../storage/database';
import { tournamentAliasesOf, renumberTournamentEntries, replaceTournamentAliases } from '../seating';
import type { TournamentAlias } from '../seating';
import type { UserRow } from '../people';
import { readLog } from './log';
import { reportedNamesOf } from './reports';

type Reports = Awaited<ReturnType<typeof reportedNamesOf>>;

/**
 * Says what becomes of the usual name. A real name that may be blameless is only covered by a neutral
 * nickname, which its owner can remove again.
 */
type Remedy = 'keep' | 'replaceNickname' | 'coverRealName' | 'eraseRealName';

const realNameOf = (user: UserRow): string => fullNameOf(user.first_name, user.last_name);
const isPlainGuest = (user: UserRow): boolean => user.status === 'guest' && user.signed_up_at === null;
const isNeutral = (name: string): boolean =>
  LANGUAGES.some((language) => name.replace(/ \d{4}$/, '') === neutralNameIn(language));

function remedyFor(user: UserRow, reports: Reports, aliases: TournamentAlias[], wasCovered: boolean): Remedy {
  if (reports.length > 0 && reports.every(({ aliasIn }) => aliasIn !== null)) return 'keep';
  if (user.nickname !== null) return 'replaceNickname';
  const isNamed = reports.length === 0 || reports.some(({ name }) => name === realNameOf(user));
  // A name that was covered once, and is complained of again when uncovered, is at fault after all.
  return isNamed && (aliases.length === 0 || wasCovered) ? 'eraseRealName' : 'coverRealName';
}

function changesFor(user: UserRow, remedy: Remedy, word: string, number: string): Partial<UserRow> {
  const name = `${word} ${number}`;
  // A guest's first name is only an earlier nickname.
  if (isPlainGuest(user) && remedy !== 'coverRealName')
    return { first_name: name, last_name: '', nickname: null };
  return remedy === 'eraseRealName' ? { first_name: word, last_name: number } : { nickname: name };
}

/**
 * Replaces the names that the open reports point to. Returns the names and words that the player cannot use
 * again.
 */
export async function resetNames(tx: Transaction, userId: string): Promise<LogEntry['detail']> {
  const user = await holdUser(tx, userId);
  const reports = await reportedNamesOf(tx.sql, userId);
  const aliases = await tournamentAliasesOf(tx.sql, userId);
  const earlier = await readLog(tx.sql, userId, { subjectId: userId, isWhole: true });
  const remedy = remedyFor(
    user,
    reports,
    aliases,
    earlier.some(({ detail }) => detail.isCovered),
  );
  const word = neutralNameIn(user.language);
  const number = String(randomInt(1000, 10_000));
  if (remedy !== 'keep') await updateUser(tx, userId, changesFor(user, remedy, word, number));

  const suspectsEveryAlias = reports.length === 0 || remedy === 'coverRealName';
  const kept = [
    remedy === 'eraseRealName' ? '' : realNameOf(user),
    (remedy === 'keep' && user.nickname) || '',
  ];
  const named = [
    ...(remedy === 'keep' ? [] : [user.nickname ?? realNameOf(user)]),
    ...[...reports, ...(suspectsEveryAlias ? aliases : [])].map(({ name }) => name),
  ];
  // A nickname that repeats the real name is at fault, though the real name stays.
  const isTaken = (name: string): boolean =>
    !isNeutral(name) && (name === user.nickname || !kept.includes(name));
  const taken = [...new Set(named.filter(isTaken))];
  const refusedWords = suspectWordsIn(taken, kept);
  const atFault = aliases.filter(
    ({ tournamentId, name }) =>
      suspectsEveryAlias ||
      reports.some(({ aliasIn }) => aliasIn === tournamentId) ||
      refusedWords.some((refused) => spellingOf(name).includes(refused)),
  );
  await replaceTournamentAliases(tx, userId, atFault, `${word} ${number}`);
  if (remedy !== 'keep') await renumberTournamentEntries(tx, userId);
  await rereadMatchesOf(tx, userId);
  const [name, ...reportedNames] = taken;
  return { name, reportedNames, refusedWords, isCovered: remedy === 'coverRealName' || undefined };
}
