import { expect, test } from 'vitest';
import { SECOND } from '../../protocol/constants';
import { play, startGame } from '../testing/client';
import { onEachDatabase } from '../testing/site';

/** Connects a player whose first answer takes this long, by the test's clock. */
async function playerWithLag(site, ms) {
  const user = await site.user();
  const auth = (send) => {
    site.clock.now += ms;
    send({ token: user.accessToken });
  };
  const client = await site.connect(undefined, { auth });
  // Pings are answered at once by this clock, so on a slow machine they would outvote the first measure.
  const [{ data }] = site.app.core.hub.users.get(user.id).sockets;
  data.roundTrip = { ms: data.roundTrip.ms };
  await site.runJobs();
  return Object.assign(user, client);
}

onEachDatabase((start) => {
  test.each([
    [200, { initial: 60, increment: 0 }, 200],
    [900, { initial: 60, increment: 0 }, 300],
    [1500, { initial: 600, increment: 0 }, 1000],
  ])(
    'a round trip of %i ms at %j is credited as %i, and never beyond the time spent',
    async (lag, clock, credit) => {
      const site = await start();
      const [slow, quick] = [await playerWithLag(site, lag), await playerWithLag(site, 0)];
      const roomId = await startGame(slow, quick, { clock });
      await play([slow, quick], roomId, [0, 1]);
      for (const [player, ms] of [
        [slow, 2 * SECOND],
        [quick, 2 * SECOND],
        [slow, 100],
      ]) {
        await site.pass(ms);
        await play([player], roomId, [3]);
      }
      const { clocks } = (await slow.ask('get-room-state', { roomId })).state;
      const left = (clock.initial - 2) * SECOND;
      expect(clocks).toEqual({ red: left + credit, yellow: left });
    },
  );

  test('a move that was made in time is waited for, but only for as long as its lag', async () => {
    const site = await start();
    const [slow, quick] = [await playerWithLag(site, 250), await playerWithLag(site, 0)];
    const roomId = await startGame(slow, quick, { clock: { initial: 60, increment: 0 } });
    await play([slow, quick], roomId, [0, 1]);
    await site.pass(60 * SECOND + 200);
    await play([slow, quick], roomId, [2, 3]);
    await site.pass(301);
    expect(await quick.hears('game-over')).toMatchObject({ reason: 'clock', winnerColor: 'yellow' });
  });
});
