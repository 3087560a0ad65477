// Every new name, nickname and title passes through here. Those that are already stored are left alone.
import { logDetail } from '../../../protocol/http/moderation';
import { fullNameOf } from '../../../protocol/text';
import type { Core } from '../../platform/core';
import { parseJson } from '../../storage/json';
import { HttpError } from '../../platform/errors';
import { isRefused } from './filter';
import type { NameRules } from './filter';
import { spellingOf } from './spelling';

type Site = Pick<Core, 'settings'> & { db: Pick<Core['db'], 'read'> };

/** A word this long is refused inside another too. A shorter one turns up in innocent words. */
const SHORTEST_PART = 5;

interface RulesForUser extends NameRules {
  /** These words come from names that an admin reset for this user. They are refused even inside a longer word. */
  parts: string[];
}

/**
 * Returns the names and titles that an admin has taken from this user, who may not put one back, whole or in part.
 */
async function takenFrom({ db }: Site, userId: string): Promise<{ names: string[]; words: string[] }> {
  const entries = await db.read
    .selectFrom('moderation_log')
    .select('detail')
    .where('subject_id', '=', userId)
    .where('action', 'in', ['resetName', 'closeTournament'])
    .execute();
  const details = entries.map(({ detail }) => parseJson(logDetail, detail));
  const spelt = (texts: string[]): string[] => texts.map(spellingOf).filter(Boolean);
  return {
    names: spelt(details.flatMap(({ name = '', reportedNames = [] }) => [name, ...reportedNames])),
    words: spelt(details.flatMap(({ refusedWords = [] }) => refusedWords)),
  };
}

async function rulesFor(site: Site, userId?: string): Promise<RulesForUser> {
  const rules = await site.db.read.selectFrom('name_rules').select(['word', 'rule']).execute();
  const under = (rule: string): string[] =>
    rules.flatMap((each) => (each.rule === rule ? [spellingOf(each.word)] : []));
  const taken = userId ? await takenFrom(site, userId) : { names: [], words: [] };
  const allowed = new Set(under('allow'));
  return {
    blocked: new Set([...under('block'), ...taken.names, ...taken.words]),
    parts: taken.words.filter((word) => word.length >= SHORTEST_PART && !allowed.has(word)),
    allowed,
    siteNames: Object.values(site.settings.site.name).flatMap((name) => (name ? [spellingOf(name)] : [])),
  };
}

/**
 * Throws if any name is refused. Names are given by their field in the request, and a first and a last name are
 * also read together.
 */
export async function refuseBadNames(
  site: Site,
  { firstName, lastName, ...others }: Record<string, string | null | undefined>,
  userId?: string,
): Promise<void> {
  const names = Object.entries(others);
  if (firstName) names.push(['firstName', fullNameOf(firstName, lastName ?? '')]);
  if (names.every(([, name]) => !name)) return;
  const words = await rulesFor(site, userId);
  const isBad = (name: string): boolean =>
    isRefused(name, words) || words.parts.some((part) => spellingOf(name).includes(part));
  const refused = names.filter(([, name]) => name && isBad(name));
  const blame = (field: string): string =>
    field === 'firstName' && lastName && isBad(lastName) ? 'lastName' : field;
  if (refused.length > 0)
    throw new HttpError(
      'VALIDATION_FAILED',
      refused.map(([field]) => ({ field: blame(field), key: 'validation.nameRefused' })),
    );
}
