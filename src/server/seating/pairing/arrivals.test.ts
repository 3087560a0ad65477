import { expect, test } from 'vitest';
import { startGame } from '../../testing/client';
import { onEachDatabase } from '../../testing/site';

async function guests(site, count) {
  const made = [];
  while (made.length < count) made.push(await site.guest());
  return made;
}

const searchTogether = (players) => Promise.all(players.map((player) => player.ask('join-random')));
const roomOf = async (player) => (await player.ask('find-my-room')).state;

onEachDatabase((start) => {
  test('a crowd that arrives together is paired off, and nobody’s answer is older than what they have heard', async () => {
    const site = await start();
    const players = await guests(site, 31);
    const answers = await Promise.all(
      players.map(async (player) => ({
        ...(await player.ask('join-random')),
        heard: player.heard('game-state'),
      })),
    );
    const rooms = await Promise.all(players.map(roomOf));
    expect(answers.map(({ roomId }) => roomId)).toEqual(rooms.map(({ roomId }) => roomId));
    expect(rooms.filter(({ status }) => status === 'waiting')).toHaveLength(1);
    expect(new Set(rooms.map(({ roomId }) => roomId)).size).toBe(16);
    for (const room of rooms) expect(room.away).toEqual({});
    for (const { state, heard } of answers)
      if (heard.some(({ status }) => status === 'playing')) expect(state.status).toBe('playing');
  });

  test('a refusal, a repeat, a seat or a block among those who arrive together troubles nobody else', async () => {
    const site = await start();
    const [spoiler, busy, rival, twice, inviter, blocker, blocked, ...others] = await guests(site, 9);
    for (let count = 0; count < 3; count++) {
      const roomId = await startGame(rival, spoiler, { kind: 'random' });
      await spoiler.ask('player-left', { roomId, permanent: true });
    }
    await startGame(busy, rival);
    await inviter.ask('create-room');
    await blocker.http(`PUT /blocks/${blocked.id}`);

    const seekers = [blocker, blocked, inviter, twice, ...others];
    const answers = await searchTogether([others[0], spoiler, busy, ...seekers, twice]);
    expect(answers.slice(1, 3)).toMatchObject([{ limit: 'call-offs' }, { error: 'already_in_game' }]);
    expect(answers.filter(({ success }) => !success)).toHaveLength(2);
    await site.runJobs();
    const rooms = await Promise.all(seekers.map(roomOf));
    expect(rooms.map(({ kind }) => kind)).toEqual(Array(6).fill('random'));
    expect(rooms[0].roomId).not.toBe(rooms[1].roomId);
    for (const { status } of rooms.slice(2)) expect(status).toBe('playing');
    expect(await roomOf(spoiler)).toBeNull();
  });
});
