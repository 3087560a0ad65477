import type { TFunction } from '../../protocol/strings';
import { ApiError } from './api';

/** Only the account's pages load the text of its rules. The rest are on every page. */
export const ruleKeys = (key: string): string[] => [`registration:${key}`, `common:${key}`];

/** A failed call in the reader's language: one line per broken rule, or one for the error's code. */
export function describeFailure(t: TFunction, error: unknown, fallback: string): string[] {
  if (!(error instanceof ApiError)) return [fallback];
  const rules = error.errors.map(({ key }) => t(ruleKeys(key), { defaultValue: fallback }));
  if (rules.length > 0) return [...new Set(rules)];
  if (error.code === 'NO_REFRESH_TOKEN') return [t('common:no_refresh_token_error')];
  return [t(`common:errors.${error.code}`, { defaultValue: fallback })];
}

/** A part of the app could not be fetched. Thrown while drawing, it shows the page for that, which reloads when it can. */
export class MissingFile extends Error {}
