import { expect, test } from 'vitest';
import { onEachDatabase } from '../../testing/site';
import { until } from '../../testing/wait';

onEachDatabase((start) => {
  test('a challenge is listed with its terms, for its friend only, until it is answered', async () => {
    const site = await start();
    const [me, friend, third] = [await site.player(), await site.player(), await site.player()];
    const { code } = (await friend.http('GET /friends')).body;
    for (const each of [me, third]) await each.http(`POST /friend-links/${code}`);
    await friend.http('PUT /users/profile', { nickname: 'Falcon' });
    const listFor = async (user) => (await user.http('GET /challenges')).body;
    const unread = async () => (await me.http('GET /notifications')).body.filter(({ isRead }) => !isRead);

    const terms = { gameType: 'xo', clock: { initial: 180, increment: 2 }, side: 'second' };
    const { roomId } = await friend.ask('challenge', { friendId: me.id, ...terms });
    const challenge = {
      roomId,
      from: { userId: friend.id, fullName: 'Falcon', avatar: friend.avatar },
      ...terms,
    };
    expect(await me.hears('challenged')).toEqual(challenge);
    expect([await listFor(me), await listFor(third), await listFor(friend)]).toEqual([[challenge], [], []]);
    expect(await unread()).toHaveLength(1);
    await me.ask('decline-challenge', { roomId });
    expect([await listFor(me), await unread()]).toEqual([[], []]);
    await until(() => me.heard('notifications-read').length === 1);
    // The challenger is told once, even if the answer is sent twice.
    await me.ask('decline-challenge', { roomId });
    const told = (await friend.http('GET /notifications')).body.filter(
      ({ type }) => type === 'challengeDeclined',
    );
    expect(told).toMatchObject([{ params: { userId: me.id, gameType: 'xo' } }]);

    const second = await friend.ask('challenge', { friendId: me.id });
    expect(await listFor(me)).toMatchObject([{ side: 'first' }]);
    await me.ask('join-room', { roomId: second.roomId });
    expect([await listFor(me), await unread()]).toEqual([[], []]);
  });

  test('two friends who challenge each other at the same instant always share a room', async () => {
    const site = await start();
    const [one, other] = [await site.player(), await site.player()];
    await other.http(`POST /friend-links/${(await one.http('GET /friends')).body.code}`);
    for (let round = 0; round < 10; round++) {
      const [mine, theirs] = await Promise.all([
        one.ask('challenge', { friendId: other.id }),
        other.ask('challenge', { friendId: one.id }),
      ]);
      expect([mine.success, mine.roomId]).toEqual([true, theirs.roomId]);
      await one.ask('player-left', { permanent: true });
    }
  });
});
