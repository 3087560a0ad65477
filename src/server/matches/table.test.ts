// What absence does at a table. Memory stands for any game of more than two.
import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../protocol/constants';
import { onEachDatabase, startSite } from '../testing/site';
import { fillTable, latestState, playToTheEnd } from '../testing/tables';
import { until } from '../testing/wait';

const request = { gameType: 'memory', seats: 3 };
const leave = (player, roomId) => player.ask('player-left', { roomId, permanent: true });
const read = (site, roomId) => site.app.matches.store.read(roomId);

/** Lets the present turn run out, and waits until the computer has played it. */
async function missTurn(site, roomId) {
  const { moves, timing } = await read(site, roomId);
  await site.pass(timing.turnSince + timing.turnMs - site.clock.now);
  await until(async () => {
    const match = await read(site, roomId);
    return match.moves.length > moves.length && match.timing.table.late === undefined;
  });
}

/** Turns two cards that do not match, which passes the turn on. */
async function turnTwo(site, player, roomId) {
  const { cards, owners } = (await read(site, roomId)).position;
  const first = owners.indexOf(null);
  const second = cards.findIndex((face, card) => owners[card] === null && face !== cards[first]);
  for (const move of [first, second])
    expect((await player.ask('make-move', { roomId, move })).success).toBe(true);
}

onEachDatabase((start) => {
  test('a private turn has a minute, and then the computer plays that turn alone', async () => {
    const site = await start();
    const { players, roomId } = await fillTable(site, request);
    expect(latestState(players[2], roomId)).toMatchObject({ turnLeft: MINUTE, underway: true, standIns: {} });
    await site.pass(MINUTE - SECOND);
    expect((await read(site, roomId)).moves).toEqual([]);
    await missTurn(site, roomId);
    const state = await players[0].hears('game-state', ({ currentTurn }) => currentTurn === 'yellow');
    expect(state).toMatchObject({ status: 'playing', bots: { red: null } });
    expect(new Set(state.movers)).toEqual(new Set([0]));
  });

  test('three missed turns running give the seat to the computer, until its player is back', async () => {
    const site = await start();
    const { players, roomId } = await fillTable(site, request);
    async function missRound() {
      await missTurn(site, roomId);
      for (const player of players.slice(1)) await turnTwo(site, player, roomId);
    }
    players[0].close();
    await players[1].hears('game-state', ({ away }) => away.red === null);
    await missRound();
    await missRound();
    expect(latestState(players[1], roomId).standIns).toEqual({});
    await missTurn(site, roomId);
    await players[1].hears('game-state', ({ standIns, bots }) => standIns?.red === 'absent' && bots.red);

    const back = await site.connect(players[0].accessToken);
    expect((await back.ask('get-room-state', { roomId })).state).toMatchObject({ bots: { red: null } });
    expect((await read(site, roomId)).timing.table.missed).toEqual([0, 0, 0]);
  });

  test('leavers are placed last and are free at once, and the one who stays has to finish', async () => {
    const site = await start();
    const { players, roomId } = await fillTable(site, request);
    const [stayer, first, second] = players;
    await leave(first, roomId);
    await leave(second, roomId);
    await first.hears('seat-lost');
    await stayer.hears('game-state', ({ standIns }) => standIns?.green === 'left');
    expect(latestState(stayer, roomId).status).toBe('playing');
    for (const event of ['make-move', 'get-room-state', 'take-seat-back'])
      expect((await first.ask(event, { roomId, move: 0 })).error).toBe('room_not_found');
    expect((await first.ask('join-room', { roomId })).error).toBe('room_full');
    expect((await first.ask('create-room', {})).success).toBe(true);

    const heardBefore = first.heard('game-state').length;
    const [last] = await playToTheEnd(site, [stayer], roomId);
    expect(last).toMatchObject({ places: { red: 1, green: 2, yellow: 3 }, award: { points: 3 } });
    expect(
      first
        .heard('game-state')
        .slice(heardBefore)
        .filter((state) => state.roomId === roomId),
    ).toEqual([]);
  });

  test('nobody wins a table that everyone has left', async () => {
    const site = await start();
    const { players, roomId } = await fillTable(site, request);
    for (const player of players) await leave(player, roomId);
    expect(await read(site, roomId)).toMatchObject({ status: 'finished', reason: 'abandoned', places: null });
  });

  test('a table carries on after a restart with nobody connected, and the computer wins it for no one', async () => {
    const site = await start();
    const { roomId } = await fillTable(site, request);
    await site.close();
    const next = await startSite(site.env, { clock: site.clock });
    await until(async () => {
      await next.pass(MINUTE);
      return (await read(next, roomId)).status === 'finished';
    });
    const { moves, timing, places } = await read(next, roomId);
    expect(moves.length).toBeGreaterThanOrEqual(20);
    // The cards can run out before someone has missed three turns, and then they have a result.
    expect(places === null).toBe(timing.table.missed.every((count) => count >= 3));
  });

  test('a table has no clock, no days, no draws and no challenges', async () => {
    const site = await start();
    const { players, roomId } = await fillTable(site, request);
    expect((await players[0].ask('offer-draw', { roomId })).error).toBe('invalid_move');
    const [host, friend] = [await site.player(), await site.player()];
    const wrong = [
      { seats: 5 },
      { seats: 1 },
      { gameType: 'xo' },
      { daysPerMove: 1 },
      { clock: { initial: 60, increment: 0 } },
    ];
    for (const change of wrong)
      expect((await host.ask('create-room', { ...request, ...change })).error).toBe('invalid_payload');
    const options = { seats: 3 };
    const challenge = { gameType: 'memory', options, friendId: friend.id };
    expect((await host.ask('challenge', challenge)).error).toBe('invalid_payload');
    const cup = { name: 'Cup', gameType: 'memory', options, format: 'swiss' };
    expect((await host.http('POST /tournaments', cup)).status).toBe(400);
  });
});
