// An answer may come after the page that asked for it has been left.
import { until } from '../src/server/testing/wait';
import { expect, test } from './support/fixtures';

/** Holds back the page's first request of this event. Returns a function that waits for it, and gives its way on. */
async function holdEvent({ page }, event) {
  let release;
  let isAnswered = false;
  await page.routeWebSocket(/socket\.io/, (client) => {
    const server = client.connectToServer();
    let answerStart;
    client.onMessage((message) => {
      if (release || !message.includes(`["${event}"`)) return server.send(message);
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

async function openEasyGame(me) {
  await me.goto('/games/connect4');
  await me.link('common:modes.computer').click();
  await me.link('connect4:levels.easy').click();
}

test('a computer game that starts after its page was left does not pull the player back', async ({
  player,
}) => {
  const me = await player();
  const held = await holdEvent(me, 'start-computer-game');
  await openEasyGame(me);
  const release = await held();
  await me.page.goBack();
  await expect(me.link('connect4:levels.easy')).toBeVisible();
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
  await expect(me.link('connect4:levels.easy')).toBeVisible();
  await me.page.goForward();
  await expect(me.pieces).toHaveCount(2);
  await release();
  // A dialog would be in the way of this.
  await me.move(3);
  await expect(me.pieces).toHaveCount(4);
  await expect(me.page.locator('dialog')).toHaveCount(0);
});
