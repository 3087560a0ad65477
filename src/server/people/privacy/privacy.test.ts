import { expect, test } from 'vitest';
import { PASSWORD, QUICK_WIN, play, startGame } from '../../testing/client';
import { onEachDatabase } from '../../testing/site';
import { until } from '../../testing/wait';

onEachDatabase((start) => {
  test('a profile name may be anything but blank or over 100 characters, and nothing else changes', async () => {
    const site = await start();
    const user = await site.user();
    const rename = (firstName) =>
      user.http('PUT /users/profile', {
        firstName,
        lastName: 'ش',
        email: 'other@example.test',
        score: 99,
        isAdmin: true,
      });
    expect((await rename("a, b'); --")).body).toMatchObject({
      fullName: "a, b'); -- ش",
      email: user.email,
      score: 0,
      isAdmin: false,
    });
    expect((await rename('😀'.repeat(100))).status).toBe(200);
    expect((await rename('x'.repeat(101))).body.errors).toEqual([
      { field: 'firstName', key: 'validation.firstNameMax100' },
    ]);
    expect((await rename(' \u200b ')).body.errors).toEqual([
      { field: 'firstName', key: 'validation.firstNameRequired' },
    ]);
  });

  test('the export has your own data, and no secret or other address', async () => {
    const site = await start();
    const [user, other] = [await site.player(), await site.player()];
    await play([user, other], await startGame(user, other), QUICK_WIN.connect4);
    const { body } = await user.http('GET /users/export');
    expect(body).toMatchObject({
      profile: { email: user.email, score: 5, badges: [{ type: 'firstWin' }] },
      games: [
        { gameType: 'connect4', moves: QUICK_WIN.connect4, result: 'win', points: 5, opponentId: other.id },
      ],
      logins: [{ isCurrent: true }],
      notifications: [{ type: 'badge' }],
    });
    expect(JSON.stringify(body)).not.toMatch(new RegExp(`argon2|hash|${other.email}`));
  });

  test('deleting an account leaves no trace of the person, and opponents keep their games', async () => {
    const site = await start();
    const [user, other] = [
      await site.player({ firstName: 'Leaving', lastName: 'Soon' }),
      await site.player(),
    ];
    const finished = await startGame(user, other);
    await play([user, other], finished, QUICK_WIN.connect4);
    const { roomId } = await other.ask('create-room');
    await other.ask('unfollow-room');
    await user.ask('join-room', { roomId });
    await play([other, user], roomId, [0, 1]);

    expect((await user.http('POST /users/delete', { password: 'wrong' })).body.code).toBe('WRONG_PASSWORD');
    expect((await user.http('POST /users/delete', { password: PASSWORD })).status).toBe(200);
    await until(() => user.socket.disconnected);
    expect(await other.hears('game-over', (over) => over.roomId === roomId)).toMatchObject({
      reason: 'resign',
      pointsAwarded: 5,
    });

    const { state } = await other.ask('get-room-state', { roomId: finished });
    expect(state).toMatchObject({ moves: QUICK_WIN.connect4, names: { red: '' } });
    expect((await other.http('GET /users/leaderboard')).body.map(({ userId }) => userId)).toEqual([other.id]);
    expect((await other.http('GET /notifications')).body.map(({ message }) => message)).toContain(
      'Former player joined your Connect 4 room.',
    );

    const tables = await site.sql.introspection.getTables();
    for (const name of new Set(tables.map((table) => table.name))) {
      expect(JSON.stringify(await site.sql.selectFrom(name).selectAll().execute()), name).not.toMatch(
        new RegExp(`Leaving|Soon|${user.email}`),
      );
    }
    expect((await site.user({ email: user.email })).score).toBe(0);
  });
});
