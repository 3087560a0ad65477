// How a table is filled, and who plays its next game.
import { expect, test } from 'vitest';
import { SECOND } from '../../../protocol/constants';
import { onEachDatabase } from '../../testing/site';
import { fillTable, latestState, playToTheEnd } from '../../testing/tables';

const request = { gameType: 'memory', seats: 4 };
const isPlaying = ({ status }) => status === 'playing';

async function guests(site, count) {
  const made = [];
  while (made.length < count) made.push(await site.guest());
  return made;
}

onEachDatabase((start) => {
  test('people choose their seats, and the host removes one and starts with the computer', async () => {
    const site = await start();
    const [host, partner, unwanted] = await guests(site, 3);
    const { roomId } = await host.ask('create-room', request);
    await partner.ask('join-room', { roomId });
    await partner.ask('choose-seat', { roomId, color: 'green' });
    expect((await unwanted.ask('join-room', { roomId })).state.myColor).toBe('yellow');
    expect((await unwanted.ask('choose-seat', { roomId, color: 'green' })).error).toBe('room_full');
    expect((await unwanted.ask('choose-seat', { roomId, color: 'pink' })).error).toBe('invalid_move');
    expect((await unwanted.ask('remove-player', { roomId, playerId: partner.id })).error).toBe('not_host');
    expect((await unwanted.ask('fill-seats', { roomId })).error).toBe('not_host');

    await host.ask('remove-player', { roomId, playerId: unwanted.id });
    expect(await unwanted.hears('seat-lost')).toEqual({ roomId });
    expect((await unwanted.ask('find-my-room')).state).toBeNull();
    expect((await unwanted.ask('join-room', { roomId })).error).toBe('room_not_found');

    expect((await host.ask('fill-seats', { roomId, difficulty: 'perfect' })).error).toBe('invalid_payload');
    for (const difficulty of ['easy', 'hard'])
      expect((await host.ask('fill-seats', { roomId, difficulty })).state).toMatchObject({
        status: 'playing',
        rated: false,
        players: { red: host.id, yellow: null, green: partner.id, blue: null },
        bots: { red: null, yellow: 'easy', green: null, blue: 'easy' },
      });
    expect((await host.ask('remove-player', { roomId, playerId: partner.id })).error).toBe('stale_move');
    expect((await unwanted.ask('play-next', { roomId })).error).toBe('room_full');
  });

  test('one person among computers earns what that level gives', async () => {
    const site = await start();
    const host = await site.guest();
    const { roomId } = await host.ask('create-room', request);
    await host.ask('fill-seats', { roomId, difficulty: 'easy' });
    const { cards } = (await site.app.matches.store.read(roomId)).position;
    const inPairs = [...cards.keys()].sort((a, b) => cards[a].localeCompare(cards[b]));
    for (const move of inPairs) await host.ask('make-move', { roomId, move });
    expect(await host.hears('game-over')).toMatchObject({ winnerColor: 'red', pointsAwarded: 1 });
  });

  test('a search starts once the table is full, with 20 seconds for a turn', async () => {
    const site = await start();
    const players = await guests(site, 4);
    const other = await site.guest();
    await other.ask('join-random', { ...request, seats: 3 });
    for (const player of players) await player.ask('join-random', request);
    await site.runJobs();
    const states = await Promise.all(players.map((player) => player.hears('game-state', isPlaying)));
    expect(new Set(states.map(({ roomId }) => roomId)).size).toBe(1);
    expect(states[0]).toMatchObject({ kind: 'random', rated: false, turnLeft: 20 * SECOND, clocks: null });
    expect((await other.ask('find-my-room')).state.status).toBe('waiting');
  });

  test('after 15 seconds the computer fills a search, for those who agreed', async () => {
    const site = await start();
    const [early, unwilling, late] = await guests(site, 3);
    await early.ask('join-random', { ...request, allowComputer: true });
    await unwilling.ask('join-random', request);
    await site.pass(10 * SECOND);
    const { roomId } = await late.ask('join-random', request);
    expect((await late.ask('fill-seats', { roomId })).state).toMatchObject({
      status: 'waiting',
      allowComputer: true,
    });
    await site.pass(4 * SECOND);
    expect((await early.ask('find-my-room')).state.status).toBe('waiting');
    await site.pass(SECOND);
    expect(await late.hears('game-state', isPlaying)).toMatchObject({
      players: { red: early.id, yellow: late.id },
      bots: { green: 'medium', blue: 'medium' },
    });
    expect((await unwilling.ask('find-my-room')).state.status).toBe('waiting');
  });

  test('a rematch keeps the table’s order and its score', async () => {
    const site = await start();
    const { players, roomId } = await fillTable(site, { ...request, seats: 3 });
    const [{ places, winner }] = await playToTheEnd(site, players, roomId);
    const asked = await players[1].ask('rematch', { roomId });
    expect((await players[1].ask('rematch', { roomId })).roomId).toBe(asked.roomId);
    expect(await players[0].hears('rematch-offer')).toEqual({ roomId, offeredBy: players[1].id });
    expect((await (await site.guest()).ask('rematch', { roomId })).error).toBe('room_not_found');
    await players[0].ask('rematch', { roomId });
    const { state } = await players[2].ask('rematch', { roomId });
    expect(state).toMatchObject({ roomId: asked.roomId, status: 'playing' });
    expect(Object.values(state.players)).toEqual(players.map(({ id }) => id));
    const wins = Object.values(places).map((place) => Number(winner !== null && place === 1));
    expect(Object.values(state.series.wins)).toEqual(wins);
  });

  test('a watcher plays next in any game, the winner stays on, and the loser joins the queue', async () => {
    const site = await start();
    const { players, roomId } = await fillTable(site, { gameType: 'connect4' });
    const [winner, loser] = players;
    const [gone, undecided, next, last] = await guests(site, 4);
    for (const watcher of [gone, undecided, next, next, last]) await watcher.ask('play-next', { roomId });
    await undecided.ask('play-next', { roomId, withdraw: true });
    expect((await winner.ask('play-next', { roomId })).error).toBe('invalid_move');
    gone.close();
    await playToTheEnd(site, players, roomId);
    expect(latestState(winner, roomId)).toMatchObject({ winner: 'red', nextUp: [gone.id, next.id, last.id] });

    expect(await loser.ask('rematch', { roomId })).toEqual({ success: true, isQueued: true });
    expect((await winner.ask('rematch', { roomId })).state.status).toBe('waiting');
    for (const queued of [loser, last]) expect((await queued.ask('rematch', { roomId })).isQueued).toBe(true);
    expect((await next.ask('rematch', { roomId })).state).toMatchObject({
      status: 'playing',
      players: { red: next.id, yellow: winner.id },
      series: { wins: { red: 0, yellow: 1 } },
      nextUp: [last.id, loser.id],
    });
  });
});
