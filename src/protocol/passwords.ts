// The rules for a password, shared by the forms and the server.
import { codePoints } from './text';
import { failedRules } from './validation';

const passwordLength = (password: string): number => codePoints(password.normalize('NFC'));

export const loginPasswordProblems = (password: string): string[] =>
  failedRules({ passwordMin: passwordLength(password) >= 8 });

/** The rules a form lists as you type. Arabic has no case, so a caseless letter meets both case rules. */
export const passwordChecklist = (password: string): Record<string, boolean> => ({
  passwordMin8: passwordLength(password) >= 8,
  passwordUpper: /[\p{Lu}\p{Lo}]/u.test(password),
  passwordLower: /[\p{Ll}\p{Lo}]/u.test(password),
  passwordNumber: /\p{Nd}/u.test(password),
  passwordSpecial: /[\p{P}\p{S}]/u.test(password),
});

export const newPasswordProblems = (password: string): string[] =>
  failedRules({ ...passwordChecklist(password), passwordMax: passwordLength(password) <= 128 });
