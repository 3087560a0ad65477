import { expect, test } from 'vitest';
import { games } from '../games';
import { positionsOf } from '../games/moves';
import { onEachDatabase } from './testing/site';
import { fillTable, nextToChoose, playToTheEnd } from './testing/tables';

const QUICK = { gameType: 'ludo', options: { variant: 'quick' } };

onEachDatabase((start) => {
  test('four play a quick game with `die` and `movable`, and the counts of rolls are those that were stored', async () => {
    const site = await start();
    const { players, roomId } = await fillTable(site, { ...QUICK, seats: 4 });
    const { player, state } = await nextToChoose(players, roomId);
    expect(state.position).toMatchObject({ die: expect.any(Number), movable: [0, 1] });
    for (const move of [2, -1, '0', { roll: 6 }])
      expect((await player.ask('make-move', { roomId, move })).error).toBe('invalid_move');

    const [last] = await playToTheEnd(site, players, roomId);
    expect(Object.values(last.places).toSorted()).toEqual([1, 2, 3, 4]);
    const { body: record } = await player.http(`GET /games/${roomId}`);
    const counts = players.map(() => Array(6).fill(0));
    const positions = positionsOf(games.ludo, record.startPosition, record.moves);
    for (const [ply, { roll }] of record.moves.entries()) if (roll) counts[positions[ply].seat][roll - 1]++;
    expect(last.position.rolls).toEqual(counts);
  });

  test('neither a new connection nor a take-back gets another roll', async () => {
    const site = await start();
    const player = await site.guest();
    const { roomId } = await player.ask('start-computer-game', { ...QUICK, difficulty: 'easy' });
    const { state: first } = await nextToChoose([player], roomId);
    await player.ask('make-move', { roomId, move: first.position.movable[0] });
    const { state } = await nextToChoose([player], roomId, first.ply + 1);

    expect((await player.ask('take-back', { roomId, ply: state.ply })).success).toBe(false);
    const again = await site.connect(player.accessToken);
    const { state: resumed } = await again.ask('resume-computer-game', { gameType: 'ludo' });
    expect([resumed.moves, resumed.position]).toEqual([state.moves, state.position]);
  });
});
