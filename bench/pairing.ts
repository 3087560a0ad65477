// How many players one pool can pair in a second. Each round, everyone searches, and then leaves, untimed.
import { inBatches } from '../src/server/storage/batches';
import { startProcess } from '../src/server/testing/process';
import { connectAll, seedAccounts } from './accounts';
import { DATABASES, withNewDatabase } from './databases';
import { mediansOf } from './statistics';
import type { Row } from './statistics';

const PLAYERS = 1000;
/** This many are always waiting for an answer. */
const AT_ONCE = 100;
/** The first round warms the server up. A fourth would be refused, for calling off too many games. */
const ROUNDS = 3;

async function measure(env: Record<string, string>): Promise<Row> {
  const tokens = await seedAccounts(env, PLAYERS);
  const site = await startProcess(env);
  try {
    const sockets = await connectAll(site.origin, tokens);
    let timed = 0;
    for (let round = 0; round < ROUNDS; round++) {
      const began = performance.now();
      const line = sockets.entries();
      const answers: { roomId?: string }[] = [];
      const searchInTurn = async (): Promise<void> => {
        for (const [at, socket] of line) answers[at] = await socket.ask('join-random');
      };
      await Promise.all(Array.from({ length: AT_ONCE }, searchInTurn));
      if (round > 0) timed += performance.now() - began;
      if (new Set(answers.map(({ roomId }) => roomId)).size !== PLAYERS / 2)
        throw new Error('Some were not paired');
      await inBatches([...answers.entries()], ([at, { roomId }]) =>
        sockets[at]!.ask('player-left', { roomId, permanent: true }),
      );
    }
    return { 'players paired a second': Math.round((1000 * PLAYERS * (ROUNDS - 1)) / timed) };
  } finally {
    await site.stop();
  }
}

export default async function pairing(runs = '3'): Promise<void> {
  const measures = DATABASES.map((name) => [name, () => withNewDatabase(name, measure)] as const);
  console.table(await mediansOf(Number(runs), Object.fromEntries(measures)));
}
