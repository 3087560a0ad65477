import * as z from 'zod/mini';
import { GAME_TYPES } from '../../games/catalog';
import type { Access } from '../access';
import { AVATARS } from '../avatars';

export interface Call {
  summary: string;
  access: Access;
  /** The call also accepts the `dataToken` that comes with a suspension. */
  whileSuspended?: true;
  /** A pupil is refused, because their teacher keeps their account and they have no address. */
  notForPupils?: true;
  /** The call takes a body of any type, and does not read it. */
  ignoresBody?: true;
  body?: z.ZodMiniType;
  /** The call takes a body of up to this size, in place of the usual limit. */
  bodyBytes?: number;
  query?: z.ZodMiniType;
  params?: z.ZodMiniType;
  status?: number;
  /** A second status that also comes with `reply`. */
  otherStatus?: number;
  reply: z.ZodMiniType;
}

export const suspension = z.object({ reason: z.string(), until: z.nullable(z.string()) });

/** A suspension as its own player is told of it. `dataToken` lets them export or delete their data, and nothing else. */
const ownSuspension = z.extend(suspension, {
  dataToken: z.optional(z.string()),
  isGuest: z.boolean(),
  hasPassword: z.boolean(),
});
export type OwnSuspension = z.output<typeof ownSuspension>;

export const errorReply = z.object({
  code: z.string(),
  message: z.string(),
  errors: z.optional(z.array(z.object({ field: z.string(), key: z.string() }))),
  suspension: z.optional(ownSuspension),
});

export const successReply = z.object({ success: z.boolean() });
export const avatar = z.enum(AVATARS);
/** Someone as others see them: `fullName` is their nickname, or else their first name and an initial. */
export const person = z.object({ userId: z.string(), fullName: z.string(), avatar });
export type Person = z.output<typeof person>;
export const gameType = z.enum(GAME_TYPES);

/** What becomes of a class's pupils when it loses its last teacher. Such a call is refused unless it says. */
export const pupilsFate = z.optional(z.enum(['release', 'erase']));
export type PupilsFate = NonNullable<z.output<typeof pupilsFate>>;
