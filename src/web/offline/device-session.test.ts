import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { catalog, games } from '../../games';
import { target } from '../../games/target/rules';
import { savedForTab } from '../lib/storage';
import { deviceIdOf, readDeviceId } from '../match/device-id';
import { DeviceSession } from './device-session';

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  savedForTab.remove('local:xo', 'local:memory', 'local:target:3:true', 'local:dominoes:51:4');
  delete catalog.target;
});

function open(game, choice) {
  const session = new DeviceSession(game, choice);
  session.open();
  const state = () => session.view.get().match.state;
  return { session, state, play: (move) => session.move(move, state().ply) };
}

test('an id names a game and its options, and nothing else is one', () => {
  const choice = { gameType: 'words', options: { language: 'ar' } };
  expect(deviceIdOf(choice)).toBe('local-words-ar');
  expect(readDeviceId('local-words-ar')).toEqual(choice);
  expect(readDeviceId('local-xo')).toEqual({ gameType: 'xo' });
  for (const id of ['local', 'local-words', 'local-words-fr', 'local-xo-ar', 'ABC234'])
    expect(readDeviceId(id), id).toBeUndefined();
});

test('a reload keeps the game, and after its end keeps the score', async () => {
  const first = open(games.xo, { gameType: 'xo' });
  for (const move of [0, 3, 1, 8]) await first.play(move);
  await first.session.takeBack();
  const second = open(games.xo, { gameType: 'xo' });
  expect(second.state()).toMatchObject({ moves: [0, 3, 1], myColor: 'O' });
  expect(await second.play(0)).toMatchObject({ error: 'invalid_move' });
  expect(await second.session.move(4, 2)).toMatchObject({ error: 'stale_move' });
  for (const move of [4, 2]) await second.play(move);
  expect(second.state()).toMatchObject({ status: 'finished', places: { X: 1, O: 2 } });
  expect(open(games.xo, { gameType: 'xo' }).state()).toMatchObject({
    ply: 0,
    sharedDevice: { wins: [1, 0] },
  });
});

test('the device moves for chance, makes forced moves, and shows only the secret of whoever is to move', async () => {
  catalog.target = target;
  const { state, play } = open(target, { gameType: 'target', options: { rounds: 3, partners: true } });
  const choosers = [];
  await vi.runAllTimersAsync();
  while (state().status === 'playing') {
    const { position, moves, myColor } = state();
    const seat = target.colors.indexOf(myColor);
    const onlyOwn = [0, 1, 2].map((each) => each === seat);
    expect(position.targets.map((each) => each !== null)).toEqual(onlyOwn);
    expect(moves.slice(0, 3).map((dealt) => dealt.target !== null)).toEqual(onlyOwn);
    choosers.push(seat);
    await play('keep');
    await vi.runAllTimersAsync();
  }
  // Nobody has a choice in the first round.
  expect(choosers).toEqual([0, 1, 2, 0, 1, 2]);
  expect(state().places.green).toBe(state().places.red);
});

test('a hand is shown only after the phone has been passed, and is hidden again by a move or a reload', async () => {
  const choice = { gameType: 'dominoes', options: { goal: 51, seats: 4 } };
  const { session, state, play } = open(games.dominoes, choice);
  const seatsShown = ({ position }) =>
    position.result ? [] : position.players.flatMap(({ tiles }, seat) => (tiles.some(Boolean) ? [seat] : []));
  const unasked = new Set();
  let isAsking = false;
  session.view.subscribe(() => isAsking || seatsShown(state()).forEach((seat) => unasked.add(seat)));
  // There is nobody to show a hand to before the deal.
  session.showHand();
  await vi.runAllTimersAsync();
  while (state().status === 'playing') {
    const { passTo } = state().sharedDevice;
    expect([passTo, seatsShown(state())]).toEqual([state().position.player, []]);
    isAsking = true;
    session.showHand();
    isAsking = false;
    expect([state().sharedDevice.passTo, seatsShown(state())]).toEqual([undefined, [passTo]]);
    expect(new DeviceSession(games.dominoes, choice).view.get().match.state.position.hand).toEqual([]);
    await play(games.dominoes.legalMoves(state().position)[0]);
    await vi.runAllTimersAsync();
  }
  expect([[...unasked], state().sharedDevice.passTo]).toEqual([[], undefined]);
});
