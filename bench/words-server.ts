// What the word lists cost a real server in memory, and what dealing costs other games' moves.
import { setTimeout as sleep } from 'node:timers/promises';
import { LANGUAGES } from '../src/games/game';
import { startProcess, temporaryFolder } from '../src/server/testing/process';
import { connectAll, seedAccounts } from './accounts';
import { dorak } from './contenders';
import { applyLoad } from './load';
import { footprint, mediansOf, percentile, round, timed } from './statistics';
import type { Row } from './statistics';

const PLAN = { games: 100, movesPerSecond: 500, warmUpMs: 500, measureMs: 4000 };
const DEALERS = 4;
/** Each begins five games a second. */
const EVERY = 200;

export default async function wordsServer(runs = '5'): Promise<void> {
  const env = { DATA_DIR: temporaryFolder() };
  const tokens = await seedAccounts(env, 2 * PLAN.games + DEALERS);
  const site = await startProcess(env);
  try {
    const sockets = await connectAll(site.origin, tokens);
    const dealers = sockets.splice(-DEALERS);
    const begin = (seat: number, gameType: string): Promise<unknown> =>
      dealers[seat]!.ask('start-computer-game', {
        gameType,
        difficulty: 'hard',
        computerStarts: true,
        options: { language: LANGUAGES[seat % 2] },
      });
    const settled = (): Promise<object> => sleep(2000).then(() => footprint(site.child.pid!));

    await begin(0, 'xo');
    const [before, first] = [await settled(), [] as number[]];
    for (const seat of [0, 1]) await timed(first, () => begin(seat, 'words'));
    console.table({ 'with a worker': before, 'and both languages': await settled() });
    console.log(`The first game in each language took ${first.map(Math.round).join(' and ')} ms to start.`);

    const contender = dorak(site, sockets);
    const beside = (gameType: string) => async (): Promise<Row> => {
      let isOn = true;
      const dealing = dealers.map(async (_, seat) => {
        while (isOn) await Promise.all([begin(seat, gameType), sleep(EVERY)]);
      });
      const { latencies } = await applyLoad(contender, PLAN);
      isOn = false;
      await Promise.all(dealing);
      return {
        'p50 ms': round(percentile(latencies, 0.5), 2),
        'p99 ms': round(percentile(latencies, 0.99), 2),
      };
    };
    console.table(
      await mediansOf(Number(runs), { 'beside XO': beside('xo'), 'beside words': beside('words') }),
    );
  } finally {
    await site.stop();
  }
}
