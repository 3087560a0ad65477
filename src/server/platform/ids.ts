import { createHash, randomBytes, randomInt } from 'node:crypto';
import { ROOM_CODE_ALPHABET } from '../../protocol/constants';

export const newId = (): string => randomBytes(12).toString('hex');

export const newToken = (): string => randomBytes(32).toString('base64url');

/** Tokens are 256 random bits, so a fast hash is enough to make a stolen database useless. */
export const hashToken = (token: string): string => createHash('sha256').update(token).digest('base64url');

/** Unlike Math.random, what it has given says nothing of what it will give. */
export const secureRandom = (): number => randomInt(2 ** 47) / 2 ** 47;

export const newRoomId = (length: number): string =>
  Array.from({ length }, () => ROOM_CODE_ALPHABET[randomInt(ROOM_CODE_ALPHABET.length)]).join('');
