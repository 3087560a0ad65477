import * as z from 'zod/mini';
import { LANGUAGES } from '../constants';
import {
  email,
  id,
  name,
  newPassword,
  profileName,
  requestId,
  roomId,
  checkedString,
  sitePath,
  timestamp,
  token,
} from '../fields';
import { cleanName } from '../text';
import { loginPasswordProblems } from '../passwords';
import { BOARD_STYLES } from '../unlocks';
import { nicknameProblems, optionalNicknameProblems } from '../validation';
import { avatar, gameType, person, pupilsFate, successReply } from './call';
import type { Call } from './call';
import { tournamentPlace } from './tournaments';

const user = z.object({
  id: z.string(),
  _id: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  fullName: z.string(),
  nickname: z.nullable(z.string()),
  avatar,
  /** Without one, each game's board has its own colours. */
  boardStyle: z.optional(z.enum(BOARD_STYLES)),
  /** This is empty for a guest, a pupil, and a member who has only a passkey. */
  email: z.string(),
  /** The address that the user has given, and has yet to confirm. */
  pendingEmail: z.optional(z.string()),
  image: z.null(),
  isGuest: z.boolean(),
  isAdmin: z.boolean(),
  score: z.number(),
  language: z.enum(LANGUAGES),
  /** Only a pupil has a class. */
  classId: z.optional(z.string()),
  /** These are the games that a pupil may start, if their teacher has closed any. */
  openGames: z.optional(z.array(gameType)),
});

export const loggedIn = z.extend(user, {
  accessToken: z.string(),
  refreshToken: z.string(),
  returningToken: z.string(),
});

export const profile = z.extend(user, {
  createdAt: timestamp,
  badges: z.array(z.object({ type: z.string(), achievedAt: timestamp })),
  badgeProgress: z.array(z.object({ type: z.string(), current: z.number(), goal: z.number() })),
  ratings: z.record(
    z.string(),
    z.object({ rating: z.number(), deviation: z.number(), games: z.number(), provisional: z.boolean() }),
  ),
  results: z.record(z.string(), z.object({ win: z.number(), draw: z.number(), loss: z.number() })),
  /** The latest twelve places that the user took in tournaments. */
  tournaments: z.array(tournamentPlace),
  hasSecondFactor: z.boolean(),
});

const login = z.object({
  id: z.string(),
  device: z.string(),
  createdAt: timestamp,
  lastUsedAt: timestamp,
  isCurrent: z.boolean(),
});

const linkUsed = z.extend(successReply, { email: z.string(), next: z.nullable(z.string()) });
/** These two are only hints, so a value that is not understood is dropped and never fails a request. */
export const language = z.catch(z.optional(z.enum(LANGUAGES)), undefined);
const next = z.catch(z.optional(sitePath), undefined);

/** The code of a group's link lets a newcomer into a site that has shut strangers out. */
export const invitation = z.catch(z.optional(z.string().check(z.maxLength(200))), undefined);

/** A code comes from an authenticator app, or is a recovery code. */
const code = z.string().check(z.maxLength(200));
/** The code is needed only if the account has a second factor. */
export const optionalCode = z.catch(z.optional(code), undefined);

/** This is what the browser's WebAuthn functions gave back, as JSON. */
export const passkeyAnswer = z.looseObject({ id: z.string().check(z.maxLength(1400)) });

/** A member proves again who they are with a passkey, or their password. One who has none gives their recovery code as it. */
export const proof = z.object({
  passkey: z.optional(passkeyAnswer),
  password: z.optional(z.string()),
  code: optionalCode,
});
export type Proof = z.output<typeof proof>;

/**
 * `unknown` means that mail works, but either nothing is known about this mail or the caller may not know it.
 */
const mailProgress = z.enum(['pending', 'sent', 'delayed', 'rejected', 'unknown']);

const resendConfirmation = {
  summary: 'Send the confirmation link again. Answers the same whether or not the address has an account',
  access: 'open',
  body: z.object({ email, language, next }),
  reply: successReply,
} as const;

export const accountCalls = {
  'POST /auth/register': {
    notForPupils: true,
    summary:
      'Create an account, or with a guest’s token make one of that guest. `next` is the page to open after confirming. Where none is needed, the answer is also a login',
    access: 'open',
    body: z.object({
      firstName: name('firstName'),
      lastName: name('lastName'),
      email,
      password: newPassword,
      language,
      next,
      invitation,
      requestId,
    }),
    status: 201,
    reply: z.extend(z.partial(loggedIn), {
      email: z.string(),
      isConfirmed: z.boolean(),
      confirmationLink: z.optional(z.string()),
    }),
  },
  'POST /auth/guest': {
    summary: 'Play without an account. Answers as a login does',
    access: 'open',
    body: z.object({ name: checkedString(nicknameProblems, cleanName), language, invitation }),
    status: 201,
    reply: loggedIn,
  },
  'POST /auth/device-link': {
    summary:
      'Make a link that logs another browser in as this guest, and leads to `roomId`. It replaces any earlier one. A member is refused',
    access: 'guest',
    body: z.object({ roomId: z.optional(roomId) }),
    status: 201,
    reply: z.object({ link: z.string() }),
  },
  'DELETE /auth/device-link': {
    summary: 'Cancel your device link. A login that it has already opened stays',
    access: 'guest',
    reply: successReply,
  },
  'POST /auth/device-link/check': {
    summary: 'The guest whose device link this is. This does not use it up',
    access: 'open',
    body: z.object({ token, requestId }),
    reply: person,
  },
  'POST /auth/device-link/use': {
    summary:
      'Log in with a device link. It works once, but a repeat with the same `requestId` gets the same login',
    access: 'open',
    body: z.object({ token, requestId }),
    reply: loggedIn,
  },
  'POST /auth/check-email': {
    summary: 'Whether an address is free to register',
    access: 'open',
    body: z.object({ email }),
    reply: z.object({ isUnique: z.boolean() }),
  },
  'GET /auth/confirm-email': {
    summary: 'Confirm an address with the token from its mail',
    access: 'open',
    query: z.object({ token }),
    reply: linkUsed,
  },
  'POST /auth/resend-verification': resendConfirmation,
  'POST /auth/resend-verification-email': resendConfirmation,
  'POST /auth/request-reset-password': {
    ...resendConfirmation,
    summary: 'Send a password reset link. Answers the same whether or not the address has an account',
  },
  'POST /auth/mail-progress': {
    summary:
      'What became of the confirmation mail of your own sign-up, shown by its guest’s token or by the `requestId` of its registration or login. Anyone else learns only whether the site’s mail is delayed',
    access: 'open',
    body: z.object({ email: z.optional(email), requestId }),
    reply: z.object({ progress: mailProgress }),
  },
  'POST /auth/check-reset-link': {
    summary: 'Whether the token from a reset mail still works. This does not use it up',
    access: 'open',
    body: z.object({ token }),
    reply: z.object({ isValid: z.boolean(), hasNoAddress: z.optional(z.boolean()) }),
  },
  'POST /auth/reset-password': {
    summary: 'Set a new password with the token from a reset mail. Ends every login',
    access: 'open',
    body: z.object({ token, newPassword, requestId }),
    reply: z.extend(linkUsed, { returningToken: z.string() }),
  },
  'POST /auth/login': {
    summary:
      'Log in. Sending the `returningToken` of an earlier login spares you the wait that other people’s wrong guesses cause',
    access: 'open',
    body: z.object({
      email,
      password: checkedString(loginPasswordProblems),
      returningToken: z.catch(z.optional(token), undefined),
      code: optionalCode,
      requestId: z.catch(requestId, undefined),
    }),
    reply: loggedIn,
  },
  'POST /auth/refresh-token': {
    summary: 'Get a new access token',
    access: 'open',
    body: z.object({ refreshToken: z.catch(z.optional(token), undefined) }),
    reply: z.object({ accessToken: z.string() }),
  },
  'POST /auth/logout': {
    summary: 'End the login named by the access token, or by `refreshToken`, and close its sockets',
    access: 'open',
    body: z.object({ refreshToken: z.optional(token) }),
    reply: successReply,
  },
  'GET /auth/me': { access: 'guest', summary: 'The signed-in user', reply: user },
  'POST /auth/change-password': {
    notForPupils: true,
    access: 'member',
    summary: 'Change the password. Ends every other login',
    body: z.object({ currentPassword: z.string(), newPassword, requestId, code: optionalCode }),
    reply: successReply,
  },
  'GET /auth/second-factor': {
    access: 'member',
    summary:
      'Whether a set-up was begun and not confirmed. Its key and recovery codes last until another is begun',
    reply: z.object({ isUnfinished: z.boolean() }),
  },
  'POST /auth/second-factor': {
    notForPupils: true,
    access: 'member',
    summary: 'Begin to set up a second factor. Nothing changes until it is confirmed',
    body: z.object({ password: z.string() }),
    reply: z.object({ secret: z.string(), uri: z.string(), recoveryCodes: z.array(z.string()) }),
  },
  'POST /auth/second-factor/confirm': {
    access: 'member',
    summary: 'Turn it on with a code from the app. Ends every other login',
    body: z.object({ code }),
    reply: successReply,
  },
  'POST /auth/second-factor/remove': {
    access: 'member',
    summary: 'Turn it off. Ends every other login',
    body: z.object({ password: z.string(), code }),
    reply: successReply,
  },
  'GET /auth/logins': { access: 'guest', summary: 'Where this account is logged in', reply: z.array(login) },
  'DELETE /auth/logins/:id': {
    access: 'guest',
    summary: 'End one login',
    params: z.object({ id }),
    reply: successReply,
  },

  'GET /users/profile': {
    access: 'guest',
    summary: 'Your profile, with badges newest first',
    reply: profile,
  },
  'PUT /users/profile': {
    access: 'guest',
    summary:
      'Change your name, nickname, avatar or board style. What is left out stays, and an empty nickname is none',
    body: z.object({
      firstName: z.optional(profileName('firstName')),
      lastName: z.optional(profileName('lastName')),
      nickname: z.nullish(checkedString(optionalNicknameProblems, cleanName)),
      avatar: z.optional(avatar),
      boardStyle: z.nullish(z.enum(BOARD_STYLES)),
    }),
    reply: profile,
  },
  'PUT /users/language': {
    access: 'guest',
    summary: 'Choose the language of your mail and notification messages',
    body: z.object({ language: z.enum(LANGUAGES) }),
    reply: successReply,
  },
  'GET /users/export': {
    access: 'guest',
    whileSuspended: true,
    summary: 'Everything stored about you',
    reply: z.record(z.string(), z.unknown()),
  },
  'POST /users/delete': {
    notForPupils: true,
    access: 'guest',
    whileSuspended: true,
    summary:
      'Delete your account. Opponents keep their games, against an anonymous name. A guest needs no password. A class’s last teacher must say what becomes of its `pupils`',
    body: z.extend(proof, { pupils: pupilsFate }),
    reply: successReply,
  },
} as const satisfies Record<string, Call>;

export type User = z.output<typeof user>;
export type LoggedIn = z.output<typeof loggedIn>;
export type Profile = z.output<typeof profile>;
export type MailProgress = z.output<typeof mailProgress>;
export type Login = z.output<typeof login>;
