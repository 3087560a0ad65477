// This file runs in each worker thread. It is an entry point of the server's build.
import { hashRawSync, hashSync, verifySync } from '@node-rs/argon2';
import type { ResvgRenderOptions } from '@resvg/resvg-js';
import { answerTask } from '../../../games/questions';
import type { BotTask } from '../../../games/questions';
import { heaviestMatching } from './matching';
import type { Edges } from './matching';
import { lowerThreadPriority } from './thread-priority';

/** The password is checked if there is a hash to check it `against`, and is hashed otherwise. */
type PasswordTask = { to: 'hash'; password: string; against?: string };
type CodeTask = { to: 'hashCode'; code: string; salt: string };
type PictureTask = { to: 'draw'; svg: string; options: ResvgRenderOptions };
export type Task = BotTask | PasswordTask | CodeTask | PictureTask | { to: 'match'; edges: Edges };

/** Argon2id is the library's default algorithm. */
const HASH_COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };
/** A card's code is random, unlike a password, so it needs less. A class's 200 are hashed in one request. */
const CODE_COST = { memoryCost: 8 * 1024, timeCost: 1, parallelism: 1 };

const hashCode = ({ code, salt }: CodeTask): string =>
  hashRawSync(code, { ...CODE_COST, salt: Buffer.from(salt) }).toString('base64url');

function hash({ password, against }: PasswordTask): string | boolean {
  return against
    ? verifySync(against, password.normalize('NFC'))
    : hashSync(password.normalize('NFC'), HASH_COST);
}

async function think(task: BotTask): Promise<unknown> {
  // The bots are loaded only here, so that a thread that was started for a login does not wait for them.
  const { botFor } = await import('./bot-for');
  return answerTask(botFor(task.gameType), task);
}

async function draw({ svg, options }: PictureTask): Promise<Buffer> {
  const { Resvg } = await import('@resvg/resvg-js');
  return new Resvg(svg, options).render().asPng();
}

lowerThreadPriority();

export default function work(task: Task): unknown {
  if (task.to === 'match') return heaviestMatching(task.edges);
  if (task.to === 'draw') return draw(task);
  if (task.to === 'hashCode') return hashCode(task);
  return task.to === 'hash' ? hash(task) : think(task);
}
