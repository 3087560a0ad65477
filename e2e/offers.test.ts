import { QUICK_WIN } from '../src/server/testing/client';
import { SHORT_PHONE, expect, refused, test } from './support/fixtures';
import { befriend, startAgainst } from './support/online';

test('a challenge names its friend, can be declined when missed, and takes its banner with it', async ({
  player,
  rival,
}) => {
  const me = await player();
  const [self, friend] = [await rival({ user: me.user }), await rival({ details: { firstName: 'Huda' } })];
  await befriend(friend, self);
  const missed = await friend.ask('challenge', { friendId: self.id });
  await me.goto(`/join/${missed.roomId}.`);
  await me.button('games:invite.decline').click();
  await friend.hears('game-state', ({ reason }) => reason === 'cancelled');

  await me.isAt('/friends');
  await friend.ask('challenge', { friendId: self.id });
  await expect(me.button('layout:challenge.accept')).toBeVisible();
  await friend.ask('player-left', { permanent: true });
  await expect(me.button('layout:challenge.accept')).toBeHidden();

  const shared = await me.createRoom('nim');
  await me.goto('/friends');
  await me.link('layout:room.open', me.page).waitFor();
  await me.page.getByRole('button', { name: /^Challenge/ }).click();
  const challenge = me.button('games:challenge.send');
  await challenge.click();
  await expect(me.page.getByRole('dialog', { name: me.t('layout:closeInvite.title') })).toContainText(shared);
  await me.page.keyboard.press('Enter');
  expect((await self.ask('find-my-room')).state.roomId, 'Enter keeps the invite').toBe(shared);
  await challenge.click();
  await me.button('layout:closeInvite.confirm').click();
  await expect(me.main).toContainText(/You challenged .Huda T\./);
  await expect(me.page.locator('output')).toHaveText((await self.ask('find-my-room')).state.roomId);

  await me.goto('/notifications');
  await me.sees('personality:notification.challenge', { name: '\u2068Huda\u2069', game: 'Connect 4' });
});

test('friend buttons show the real relation, and a friend link does not lift a block', async ({
  player,
  rival,
}) => {
  const [me, other] = [await player({ allow: [refused(400)] }), await rival()];
  await (await startAgainst(me, other)).play(QUICK_WIN.connect4);
  await me.button('personality:friends.add').click();
  await expect(me.button('personality:friends.isRequested')).toBeDisabled();
  await other.http(`PUT /friends/${me.user.id}`);
  await expect(me.button('personality:friends.isFriend')).toBeDisabled();
  await me.goto('/notifications');
  await me.sees('personality:notification.friendAdded', { name: '\u2068Player\u2069' });

  await (await rival({ user: me.user })).http(`PUT /blocks/${other.id}`);
  await me.goto(`/friend/${(await other.http('GET /friends')).body.code}.`);
  await me.sees('personality:friends.unblockFirst');
  await me.button('personality:friends.unblock').click();
  await expect(me.button('personality:friends.add')).toBeVisible();
  await me.goto('/friend/mistyped.');
  await me.sees('personality:friends.deadLink');
});

test('a rematch offer is in view, survives a double click, is followed by watchers, and knows of an Exit', async ({
  player,
  rival,
}) => {
  const [me, other, watcher] = [await player({ viewport: SHORT_PHONE }), await rival(), await player()];
  const game = await startAgainst(me, other, { gameType: 'xo' });
  await watcher.goto(`/watch/${game.roomId}`);
  await watcher.sees('games:watch.watching');
  await game.play(QUICK_WIN.xo);
  await me.button('games:rematch.offer').dblclick({ delay: 120 });
  await expect(me.button('games:rematch.withdraw')).toBeEnabled();
  const { roomId } = await other.ask('rematch', { roomId: game.roomId });
  await watcher.isAt(`/watch/${roomId}`);

  await other.ask('player-left', { roomId, permanent: true });
  await me.sees('games:result.aborted.title');
  await other.ask('rematch', { roomId });
  await expect(me.button('games:rematch.accept')).toBeInViewport({ ratio: 1 });
  await expect(me.text('games:rematch.received')).toBeInViewport({ ratio: 1 });
  await other.ask('withdraw-rematch');
  await me.button('games:exit').click();
  await me.isAt('/games/xo');
  await expect.poll(async () => (await other.ask('rematch', { roomId })).opponentGone).toBe(true);
});
