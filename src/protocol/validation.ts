// Field rules shared by the forms and the server. Each returns the message key of every rule that fails.
import { LIMITS } from './constants';
import { MODERATION_LIMITS } from './moderation';
import { codePoints, lowerAccentStacks, visibleLength } from './text';

export type NameField = 'firstName' | 'lastName';

const failed = (rules: Record<string, boolean>): string[] =>
  Object.entries(rules).flatMap(([key, holds]) => (holds ? [] : [`validation.${key}`]));

const ATOM = "[a-z0-9!#$%&'*+/=?^_`{|}~-]+";
const LABEL = '[\\p{L}\\p{N}](?:[\\p{L}\\p{M}\\p{N}-]*[\\p{L}\\p{M}\\p{N}])?';
const EMAIL = new RegExp(`^${ATOM}(?:\\.${ATOM})*@${LABEL}(?:\\.${LABEL})+$`, 'u');
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u;

export function emailProblems(email: string): string[] {
  if (email === '') return ['validation.emailRequired'];
  return failed({ emailInvalid: email.length <= LIMITS.emailLength && EMAIL.test(email) });
}

export const nameProblems = (field: NameField, name: string): string[] =>
  failed({
    [`${field}Min`]: visibleLength(name) >= 2,
    [`${field}Max`]: codePoints(name) <= 50,
    [`${field}Comma`]: !/[,،]/.test(name),
    [`${field}Invalid`]: !UNPRINTABLE.test(name),
    [`${field}Accents`]: lowerAccentStacks(name) === name,
  });

export const profileNameProblems = (field: NameField, name: string): string[] =>
  failed({
    [`${field}Required`]: visibleLength(name) > 0,
    [`${field}Max100`]: codePoints(name) <= 100,
    [`${field}Invalid`]: !UNPRINTABLE.test(name),
    [`${field}Accents`]: lowerAccentStacks(name) === name,
  });

export const nicknameProblems = (name: string): string[] =>
  failed({
    nicknameMin: visibleLength(name) >= 2,
    nicknameMax: codePoints(name) <= 50,
    nicknameInvalid: !UNPRINTABLE.test(name),
    nicknameAccents: lowerAccentStacks(name) === name,
  });

export const titleProblems = (title: string): string[] =>
  nicknameProblems(title).map((key) =>
    /Min|Max/.test(key) ? 'validation.titleLength' : 'validation.titleInvalid',
  );

/** An empty one takes the nickname away. */
export const optionalNicknameProblems = (name: string): string[] => (name ? nicknameProblems(name) : []);

/** A few sentences, which may have line breaks. */
export const noteProblems = (text: string): string[] =>
  failed({
    noteMax: codePoints(text) <= MODERATION_LIMITS.textLength,
    noteInvalid: !UNPRINTABLE.test(text.replace(/[\t\r\n\u2028\u2029]/g, '')),
  });

export const reasonProblems = (text: string): string[] =>
  visibleLength(text) > 0 ? noteProblems(text) : ['validation.reasonRequired'];

const passwordLength = (password: string): number => codePoints(password.normalize('NFC'));

export const loginPasswordProblems = (password: string): string[] =>
  failed({ passwordMin: passwordLength(password) >= 8 });

/** The rules a form lists as you type. Arabic has no case, so a caseless letter meets both case rules. */
export const passwordChecklist = (password: string): Record<string, boolean> => ({
  passwordMin8: passwordLength(password) >= 8,
  passwordUpper: /[\p{Lu}\p{Lo}]/u.test(password),
  passwordLower: /[\p{Ll}\p{Lo}]/u.test(password),
  passwordNumber: /\p{Nd}/u.test(password),
  passwordSpecial: /[\p{P}\p{S}]/u.test(password),
});

export const newPasswordProblems = (password: string): string[] =>
  failed({ ...passwordChecklist(password), passwordMax: passwordLength(password) <= 128 });
