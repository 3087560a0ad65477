/** Every HTTP error: its status and a message for programs. The site translates by code. */
export const HTTP_ERRORS = {
  VALIDATION_FAILED: [400, 'Some fields are not valid.'],
  BAD_REQUEST: [400, 'The request could not be read.'],
  INVALID_CREDENTIALS: [400, 'The e-mail address or password is wrong.'],
  WRONG_PASSWORD: [400, 'The current password is wrong.'],
  WRONG_CODE: [400, 'That code is wrong, or has been used.'],
  WRONG_RECOVERY_CODE: [400, 'That recovery code is wrong, or has been replaced.'],
  PASSKEY_REFUSED: [400, 'The passkey could not be checked. Try again.'],
  PASSKEY_UNKNOWN: [400, 'That passkey belongs to no account here, or to another account.'],
  PROOF_REQUIRED: [403, 'Send a `passkey`, or your recovery code as the `password`.'],
  LAST_PASSKEY: [409, 'This is your only way to log in. Add another passkey or an address first.'],
  TOO_MANY_PASSKEYS: [409, 'You have ten passkeys. Remove one first.'],
  WRONG_CARD: [400, 'No card has this code.'],
  INVALID_TOKEN: [400, 'This link is not valid, or has expired.'],
  INVALID_MOVE: [400, 'That move is not allowed.'],
  UNAUTHORIZED: [401, 'The access token is missing, wrong or expired.'],
  FORBIDDEN: [403, 'Your account may not do this.'],
  EMAIL_NOT_VERIFIED: [403, 'Confirm your e-mail address first.'],
  SECOND_FACTOR_REQUIRED: [403, 'Send the `code` from your authenticator app too.'],
  ACCOUNT_BANNED: [403, 'This account has been suspended by the people who run the site.'],
  REMOVED_BY_HOST: [403, 'The host has removed you from this tournament.'],
  GUESTS_OFF: [403, 'This site does not take guests. Create an account to play.'],
  INVITATION_NEEDED: [403, 'This site is by invitation. Send the code of a group’s link as `invitation`.'],
  REFRESH_REFUSED: [403, 'This login has ended.'],
  ORIGIN_REFUSED: [403, 'This origin may not call the API.'],
  NOT_FOUND: [404, 'There is nothing at this address.'],
  ROOM_NOT_FOUND: [404, 'No room has this code.'],
  PLAYER_NOT_FOUND: [404, 'There is no such player, or you have not played them.'],
  TOURNAMENT_NOT_FOUND: [404, 'No tournament has this code.'],
  GROUP_NOT_FOUND: [404, 'There is no such group, or you are not in it.'],
  NO_MAT: [404, 'Only a game of standard backgammon, played from its start, has a .mat file.'],
  NO_PGN: [404, 'Only a game of chess has a PGN file.'],
  NO_REVIEW: [404, 'Games of this kind have no review.'],
  // These three are spelt as on the socket, since they are the same refusals.
  game_closed: [409, 'This game is not on offer here.'],
  already_in_game: [409, 'Finish your online game first.'],
  scored_game_open: [409, 'This would make your open game against the computer unscored.'],
  SECOND_FACTOR_ON: [409, 'This account already has a second factor.'],
  NOT_A_GUEST: [409, 'You have an account, so log in with its password.'],
  IS_ADMIN: [409, 'An admin cannot be acted on from the site.'],
  NO_RESET_LINK: [409, 'A reset link is only for a member who is neither suspended nor a pupil.'],
  TOO_MANY_WORDS: [409, 'The list of words is full.'],
  PLAYER_BLOCKED: [409, 'You have blocked this player. Unblock them first.'],
  GAME_IN_PROGRESS: [409, 'This game is not over yet.'],
  EMAIL_TAKEN: [409, 'This e-mail address already has an account.'],
  NOT_UNLOCKED: [403, 'That avatar or board style takes more points than you have.'],
  NO_SUCH_GAME: [409, 'You have no game with that result.'],
  PUZZLE_NOT_SOLVED: [409, 'Only a puzzle that you have just solved can be shared.'],
  NAME_TAKEN: [409, 'Someone in this tournament already has that name.'],
  ENTRIES_CLOSED: [409, 'This tournament takes no more players.'],
  TOURNAMENT_FULL: [409, 'This tournament is full.'],
  TOURNAMENT_OVER: [409, 'This tournament is over.'],
  TOURNAMENT_NOT_BEGUN: [409, 'This tournament has not begun.'],
  TOO_FEW_PLAYERS: [409, 'A tournament needs two players to start.'],
  TOO_MANY_TOURNAMENTS: [409, 'You have ten tournaments that are not over. End one first.'],
  GROUP_FULL: [409, 'A group can have 200 members.'],
  TOO_MANY_GROUPS: [409, 'You are in 20 groups. Leave one first.'],
  CLASS_HAS_PUPILS: [
    409,
    'This would leave a class’s pupils with no teacher. Send `pupils` as `release` or `erase`.',
  ],
  BODY_TOO_LARGE: [413, 'The body is over 16 KB, or the logo over 1.5 MB.'],
  UNSUPPORTED_MEDIA_TYPE: [415, 'Send the body as application/json.'],
  RATE_LIMITED: [429, 'Too many attempts. Wait a little and try again.'],
  INTERNAL_ERROR: [500, 'Something went wrong on the server.'],
  UNAVAILABLE: [503, 'The service cannot do that right now. Try again shortly.'],
} as const satisfies Record<string, readonly [number, string]>;
export type HttpErrorCode = keyof typeof HTTP_ERRORS;

export interface FieldError {
  field: string;
  key: string;
}

/** Says why a player is suspended, and until when. A null `until` means for good. */
export interface Suspension {
  reason: string;
  until: string | null;
}

export const SOCKET_ERRORS = {
  unauthorized: 'Log in first.',
  forbidden: 'Your account may not do this.',
  invalid_payload: 'The message is not in the expected form.',
  invalid_move: 'That move is not allowed.',
  not_your_turn: 'It is not your turn.',
  stale_move: 'The game has moved on since that move was made.',
  room_not_found: 'No room has this code.',
  room_full: 'Every seat in this room is taken.',
  room_finished: 'This game is over.',
  already_in_game: 'Finish your online game first.',
  scored_game_open: 'This would make your open game against the computer unscored.',
  too_many_games: 'You have 50 games over days. Finish one first.',
  too_many_searches: 'You have 5 open searches. Cancel one first.',
  game_closed: 'This game is not on offer here.',
  not_host: 'Only the host of the table may do this.',
  not_friends: 'You can challenge only a friend.',
  rate_limited: 'Too many requests. Wait a little and try again.',
  unavailable: 'The server could not do that just now. Try again shortly.',
} as const;
export type SocketErrorCode = keyof typeof SOCKET_ERRORS;
