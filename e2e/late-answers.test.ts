// An answer may come after the page that asked for it has been left.
import { newEmail } from '../src/server/testing/client';
import { until } from '../src/server/testing/wait';
import { expect, refused, test } from './support/fixtures';
import { befriend } from './support/online';

/** Holds back the page's first request of this event. Returns a function that waits for it, and gives its way on. */
async function holdEvent({ page }, event, isDue = () => true) {
  let release;
  let isAnswered = false;
  await page.routeWebSocket(/socket\.io/, (client) => {
    const server = client.connectToServer();
    let answerStart;
    client.onMessage((message) => {
      if (release || !isDue() || !message.includes(`["${event}"`)) return server.send(message);
      answerStart = message.replace(/^42(\d+).*/, '43$1[');
      release = () => (server.send(message), until(() => isAnswered));
    });
    server.onMessage((message) => {
      client.send(message);
      isAnswered ||= message.startsWith(answerStart);
    });
  });
  return () => until(() => release);
}

async function beChallenged(me, friend, rival) {
  const self = await rival({ user: me.user });
  await befriend(friend, self);
  // The page asks for these once its socket is open.
  await Promise.all([me.page.waitForResponse('**/api/notifications'), me.goto('/about')]);
  await friend.ask('challenge', { friendId: self.id });
}

async function openEasyGame(me) {
  await me.goto('/games/connect4');
  await me.link('common:modes.computer').click();
  await me.link('games:opponents.chick.name').click();
}

test('a computer game that starts after its page was left does not pull the player back', async ({
  player,
}) => {
  const me = await player();
  const held = await holdEvent(me, 'start-computer-game');
  await openEasyGame(me);
  const release = await held();
  await me.page.goBack();
  await expect(me.link('games:opponents.chick.name')).toBeVisible();
  await release();
  await me.button('games:menu.back').click();
  await expect(me.link('common:modes.computer')).toBeVisible();
});

test('a tournament that is made after its form was left does not pull its host back', async ({ player }) => {
  const me = await player();
  await me.goto('/tournaments');
  await me.link('layout:pages.newTournament.title').click();
  await me.field('tournaments:form.name').fill('Class 6');
  const held = await me.hold('/tournaments');
  await me.button('tournaments:form.create').click();
  const route = await held();
  await me.page.goBack();
  await expect(me.link('layout:pages.newTournament.title')).toBeVisible();
  await route.continue();
  await expect(me.main).toContainText('Class 6');
  await me.isAt('/tournaments');
});

test('a hint that is answered after its page was left asks nothing, even back on that page', async ({
  player,
}) => {
  const me = await player();
  const held = await holdEvent(me, 'hint');
  await openEasyGame(me);
  await me.move(3);
  await expect(me.pieces).toHaveCount(2);
  await me.button('games:help.hint').click();
  const release = await held();
  await me.page.goBack();
  await expect(me.link('games:opponents.chick.name')).toBeVisible();
  await me.page.goForward();
  await expect(me.pieces).toHaveCount(2);
  await release();
  // A dialog would be in the way of this.
  await me.move(3);
  await expect(me.pieces).toHaveCount(4);
  await expect(me.page.locator('dialog')).toHaveCount(0);
});

test('a level that was chosen and left before its answer spares the saved game', async ({ player }) => {
  const me = await player();
  let hasSavedGame = false;
  const held = await holdEvent(me, 'resume-computer-game', () => hasSavedGame);
  await openEasyGame(me);
  await me.move(3);
  await expect(me.pieces).toHaveCount(2);
  await me.page.goBack();
  await me.sees('games:menu.resume');
  hasSavedGame = true;
  await me.link('games:opponents.falcon.name').click();
  const release = await held();
  await me.page.goBack();
  await me.sees('games:menu.resume');
  await release();
  await me.link('games:menu.resume').click();
  await expect(me.pieces).toHaveCount(2);
});

test('a seat that is given after its form was left shows as a banner, and its player as away', async ({
  player,
  rival,
}) => {
  const [me, other] = [await player(), await rival()];
  const held = await holdEvent(me, 'join-room');
  await me.joinRoom('connect4', (await other.ask('create-room')).roomId);
  const release = await held();
  await me.link('common:modes.computer').click();
  await expect(me.button('games:room.joinAction')).toBeHidden();
  await release();
  await other.hears('game-state', ({ away }) => 'yellow' in away);
  await expect(me.link('layout:room.open', me.page)).toBeVisible();
  await me.isAt('/games/connect4');
});

test('a challenge that is gone when its acceptance arrives leaves the player where they went', async ({
  player,
  rival,
}) => {
  const [me, friend] = [await player(), await rival()];
  const held = await holdEvent(me, 'join-room');
  await beChallenged(me, friend, rival);
  await me.button('layout:challenge.accept').click();
  const release = await held();
  await friend.ask('player-left', { permanent: true });
  await me.link('layout:nav.games', me.header).click();
  await release();
  await me.sees('layout:challenge.refused');
  await me.isAt('/games');
});

test('a challenge declined on a dead connection is declined later, and leads nowhere', async ({
  playerBehindRelay,
  rival,
}) => {
  const [{ me, relay }, friend] = [await playerBehindRelay(), await rival()];
  await beChallenged(me, friend, rival);
  await expect(me.button('layout:challenge.decline')).toBeEnabled();
  relay.goSilent();
  await me.button('layout:challenge.decline').click();
  relay.restore();
  await friend.hears('game-state', ({ reason }) => reason === 'cancelled');
  await me.isAt('/about');
});

test('the outcome of a login or a sign-up that was left is told, and blocks nothing', async ({ visitor }) => {
  const me = await visitor({ allow: [refused(400)] });
  for (const [form, send, news] of [
    ['login', () => me.logIn(newEmail()), `Log in: ${me.t('common:errors.INVALID_CREDENTIALS')}`],
    ['register', () => me.register({ email: newEmail() }), me.t('registration:registerSuccess')],
  ]) {
    await me.goto(`/${form}`);
    const held = await me.hold(`/auth/${form}`);
    await send();
    const route = await held();
    await me.link('layout:nav.about', me.header).click();
    await me.isAt('/about');
    await route.continue();
    await expect(me.page.locator('[data-toast]')).toHaveText(news);
    await expect(me.page.locator('dialog')).toHaveCount(0);
  }
});

test('a language that arrives late leaves the player at the step that they have reached', async ({
  player,
}) => {
  const me = await player();
  await me.goto('/games/xo?lng=en');
  let strings;
  await me.page.route(/arabic\/common/, (route) => void (strings = route), { times: 1 });
  await me.page.getByRole('button', { name: 'العربية' }).click();
  await me.isAt('/games/xo');
  await me.link('games:room.random').click();
  await (await until(() => strings)).continue();
  me.speak('ar');
  await expect(me.button('games:room.find')).toBeEnabled();
});
