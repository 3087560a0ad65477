import * as z from 'zod/mini';
import { findFriendCode, findRoomCode } from './codes';
import { CLOCK_BOUNDS } from './constants';
import { cleanEmail, cleanName, isSitePath } from './text';
import { newPasswordProblems } from './passwords';
import { emailProblems, nameProblems, profileNameProblems } from './validation';
import type { NameField } from './validation';

/**
 * Builds a schema for a string that is cleaned and then reports every rule it breaks. A value that is not a
 * string fails as an empty string does.
 */
export function checkedString(
  problems: (value: string) => string[],
  clean: (value: string) => string = (value) => value,
): z.ZodMiniString<string> {
  return z.string({ error: problems('')[0] }).check(
    z.overwrite<string>(clean),
    z.check<string>(({ value, issues }) => {
      for (const message of problems(value)) {
        issues.push({ code: 'custom', message, input: value, continue: true });
      }
    }),
  );
}

export const email = checkedString(emailProblems, cleanEmail);
export const newPassword = checkedString(newPasswordProblems);
export const token = z.string().check(z.minLength(1), z.maxLength(512));
export const id = z.string().check(z.regex(/^[\w-]{1,64}$/));
export const roomId = z.string().check(z.overwrite(findRoomCode), z.minLength(1), z.maxLength(64));
export const friendCode = z.string().check(z.overwrite(findFriendCode), z.regex(/^[\w-]{1,64}$/));
export const sitePath = z.string().check(z.refine(isSitePath));
export const timestamp = z.iso.datetime();
/**
 * The client picks a random string. A request that is sent again with the same one gets the first answer
 * again.
 */
export const requestId = z.catch(z.optional(token.check(z.minLength(16))), undefined);

const seconds = ([min, max]: readonly [number, number]) => z.number().check(z.gte(min), z.lte(max));
export const clock = z.object({
  initial: seconds(CLOCK_BOUNDS.initial),
  increment: seconds(CLOCK_BOUNDS.increment),
});

export const name = (field: NameField): z.ZodMiniString<string> =>
  checkedString((value) => nameProblems(field, value), cleanName);

export const profileName = (field: NameField): z.ZodMiniString<string> =>
  checkedString((value) => profileNameProblems(field, value), cleanName);
