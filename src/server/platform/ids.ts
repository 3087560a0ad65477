import { createHash, randomBytes, randomInt } from 'node:crypto';
import { ROOM_CODE_ALPHABET } from '../../protocol/constants';

export const newId = (): string => randomBytes(12).toString('hex');

export const newToken = (): string => randomBytes(32).toString('base64url');

/** Tokens are 256 random bits, so a fast hash is enough to make a stolen database useless. */
export const hashToken = (token: string): string => createHash('sha256').update(token).digest('base64url');

/** Returns a number from 0 up to 1. Unlike those of Math.random, its earlier values do not predict the next. */
export const secureRandom = (): number => randomInt(2 ** 47) / 2 ** 47;

export const newRoomId = (length: number): string =>
  Array.from({ length }, () => ROOM_CODE_ALPHABET[randomInt(ROOM_CODE_ALPHABET.length)]).join('');
