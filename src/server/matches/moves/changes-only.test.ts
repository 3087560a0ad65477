import { expect, test } from 'vitest';
import { connect4 } from '../../../games/connect4/rules';
import { stateAfter } from '../../../protocol/moved';
import { play, startGame } from '../../testing/client';
import { onEachDatabase } from '../../testing/site';
import { until } from '../../testing/wait';

const leanSocketOf = (site, { accessToken }) =>
  site.connect(null, { auth: { token: accessToken, changesOnly: true } });

/** Lists the states that a client makes of what it has heard, and the event that brought each. */
function statesMadeBy({ log }) {
  const made = [];
  for (const { event, payload } of log) {
    if (event.endsWith('-state')) made.push({ event, state: payload });
    if (event === 'moved') made.push({ event, state: stateAfter(connect4, made.at(-1).state, payload) });
  }
  return made;
}

onEachDatabase((start) => {
  test('a move brings the clocks and absences with it, and any other change brings the whole state', async () => {
    const site = await start();
    const [first, second] = [await site.guest(), await site.guest()];
    const lean = await leanSocketOf(site, second);
    const roomId = await startGame(first, second, { clock: { initial: 60, increment: 2 } });
    await play([first, second], roomId, [0, 1, 0]);
    await first.ask('offer-draw', { roomId });
    site.clock.now += 1500;
    await play([second, first], roomId, [1, 2]);
    await first.ask('unfollow-room', { roomId });
    site.clock.now += 700;
    await play([second], roomId, [2]);

    await until(() => statesMadeBy(lean).at(-1).state.ply === 6);
    const made = statesMadeBy(lean);
    expect(made.map(({ state }) => state)).toEqual(second.heard('game-state'));
    const [whole, moved] = ['game-state', 'moved'];
    // The offer is made, and then turned down by a move. Later the first player leaves the board.
    const events = [whole, moved, moved, moved, whole, whole, moved, whole, moved];
    expect(made.map(({ event }) => event)).toEqual(events);
    expect(second.heard('moved')).toEqual([]);
  });

  test('a socket is sent a whole state before any move, and again after hearing of another room', async () => {
    const site = await start();
    const [first, second] = [await site.guest(), await site.guest()];
    const roomId = await startGame(first, second);
    const lean = await leanSocketOf(site, second);
    await play([first, second], roomId, [0, 1]);
    const [third, fourth] = [await site.guest(), await site.guest()];
    const otherId = await startGame(third, fourth);
    await lean.ask('watch-room', { roomId: otherId });
    await play([third], otherId, [3]);
    await lean.hears('game-state', (state) => state.roomId === otherId);
    await play([first, second], roomId, [0, 1]);

    await lean.hears('moved', ({ version }) => version === second.heard('game-state').at(-1).version);
    const events = ['game-state', 'moved', 'game-state', 'game-state', 'moved'];
    expect(statesMadeBy(lean).map(({ event }) => event)).toEqual(events);
  });

  test('a watcher can follow from the moves too', async () => {
    const site = await start();
    const [first, second, plain] = [await site.guest(), await site.guest(), await site.guest()];
    const roomId = await startGame(first, second);
    const lean = await leanSocketOf(site, await site.guest());
    for (const watcher of [lean, plain]) await watcher.ask('watch-room', { roomId });
    for (const [ply, player] of [first, second, first].entries()) {
      await play([player], roomId, [ply]);
      await until(() => statesMadeBy(lean).length > ply && plain.heard('game-state').length > ply);
    }
    expect(lean.heard('moved')).toHaveLength(2);
    expect(statesMadeBy(lean).map(({ state }) => state)).toEqual(plain.heard('game-state'));
  });
});
