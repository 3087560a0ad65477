import { hashSync, verifySync } from '@node-rs/argon2';
import { yieldToMoves } from './yield-to-moves';

export interface PasswordTask {
  password: string;
  /** A hash to check the password against. Without one, the password is hashed. */
  against?: string;
}

/** Argon2id is the library's default algorithm. */
const COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

yieldToMoves();

export default function work({ password, against }: PasswordTask): string | boolean {
  return against ? verifySync(against, password.normalize('NFC')) : hashSync(password.normalize('NFC'), COST);
}
