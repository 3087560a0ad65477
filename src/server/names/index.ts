// Every new name, nickname and title passes through here. Those that are already stored are left alone.
import { logDetail } from '../../protocol/http/moderation';
import { fullNameOf } from '../../protocol/text';
import type { Core } from '../platform/core';
import { parseJson } from '../platform/db/json';
import { HttpError } from '../platform/errors';
import { isRefused } from './filter';
import type { OwnWords } from './filter';
import { spellingOf } from './spelling';

type Site = Pick<Core, 'db' | 'settings'>;

/** Names and titles that an admin has taken from this user, who cannot put one back, whole or in part. */
async function takenFrom({ db }: Site, userId: string): Promise<string[]> {
  const entries = await db.read
    .selectFrom('moderation_log')
    .select('detail')
    .where('subject_id', '=', userId)
    .where('action', 'in', ['resetName', 'closeTournament'])
    .execute();
  return entries
    .map(({ detail }) => parseJson(logDetail, detail))
    .flatMap(({ name = '', reportedNames = [], refusedWords = [] }) =>
      [name, ...reportedNames, ...refusedWords].map(spellingOf),
    )
    .filter(Boolean);
}

async function wordsFor(site: Site, userId?: string): Promise<OwnWords> {
  const rules = await site.db.read.selectFrom('name_rules').select(['word', 'rule']).execute();
  const under = (rule: string): string[] =>
    rules.flatMap((each) => (each.rule === rule ? [spellingOf(each.word)] : []));
  const taken = userId ? await takenFrom(site, userId) : [];
  return {
    blocked: new Set([...under('block'), ...taken]),
    allowed: new Set(under('allow')),
    siteNames: Object.values(site.settings.site.name).flatMap((name) => (name ? [spellingOf(name)] : [])),
  };
}

/** Takes names by their field in the request. A first and a last name are read together too. */
export async function refuseBadNames(
  site: Site,
  { firstName, lastName, ...others }: Record<string, string | null | undefined>,
  userId?: string,
): Promise<void> {
  const names = Object.entries(others);
  if (firstName) names.push(['firstName', fullNameOf(firstName, lastName ?? '')]);
  if (names.every(([, name]) => !name)) return;
  const words = await wordsFor(site, userId);
  const refused = names.filter(([, name]) => name && isRefused(name, words));
  const blame = (field: string): string =>
    field === 'firstName' && lastName && isRefused(lastName, words) ? 'lastName' : field;
  if (refused.length > 0)
    throw new HttpError(
      'VALIDATION_FAILED',
      refused.map(([field]) => ({ field: blame(field), key: 'validation.nameRefused' })),
    );
}
