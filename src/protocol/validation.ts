// Field rules shared by the forms and the server. Each returns the message key of every rule that fails.
import { LIMITS } from './constants';
import { lowerAccentStacks, unfoldedLength, visibleLength } from './text';

export type NameField = 'firstName' | 'lastName';

export const failedRules = (rules: Record<string, boolean>): string[] =>
  Object.entries(rules).flatMap(([key, holds]) => (holds ? [] : [`validation.${key}`]));

const ATOM = "[a-z0-9!#$%&'*+/=?^_`{|}~-]+";
const LABEL = '[\\p{L}\\p{N}](?:[\\p{L}\\p{M}\\p{N}-]*[\\p{L}\\p{M}\\p{N}])?';
const EMAIL = new RegExp(`^${ATOM}(?:\\.${ATOM})*@${LABEL}(?:\\.${LABEL})+$`, 'u');
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u;

export function emailProblems(email: string): string[] {
  if (email === '') return ['validation.emailRequired'];
  return failedRules({ emailInvalid: email.length <= LIMITS.emailLength && EMAIL.test(email) });
}

export const nameProblems = (field: NameField, name: string): string[] =>
  failedRules({
    [`${field}Min`]: visibleLength(name) >= 2,
    [`${field}Max`]: unfoldedLength(name) <= 50,
    [`${field}Comma`]: !/[,،]/.test(name),
    [`${field}Invalid`]: !UNPRINTABLE.test(name),
    [`${field}Accents`]: lowerAccentStacks(name) === name,
  });

export const profileNameProblems = (field: NameField, name: string): string[] =>
  failedRules({
    [`${field}Required`]: visibleLength(name) > 0,
    [`${field}Max100`]: unfoldedLength(name) <= 100,
    [`${field}Invalid`]: !UNPRINTABLE.test(name),
    [`${field}Accents`]: lowerAccentStacks(name) === name,
  });

export const nicknameProblems = (name: string): string[] =>
  failedRules({
    nicknameMin: visibleLength(name) >= 2,
    nicknameMax: unfoldedLength(name) <= 50,
    nicknameInvalid: !UNPRINTABLE.test(name),
    nicknameAccents: lowerAccentStacks(name) === name,
  });

export const titleProblems = (title: string): string[] =>
  nicknameProblems(title).map((key) =>
    /Min|Max/.test(key) ? 'validation.titleLength' : 'validation.titleInvalid',
  );

/** An empty nickname is allowed here, and removes the nickname. */
export const optionalNicknameProblems = (name: string): string[] => (name ? nicknameProblems(name) : []);
