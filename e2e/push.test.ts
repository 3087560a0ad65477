import { http } from '../src/server/testing/client';
import { startOverDays } from '../src/server/testing/days';
import { startPushService } from '../src/server/testing/push-service';
import { until } from '../src/server/testing/wait';
import { AS_SHIPPED, SHORT_PHONE, expect, test } from './support/fixtures';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1';

/** Chromium would ask Google for an address, and has no prompt that a test can answer, so both are stood in for. */
function standInForService(subscription) {
  let permission = 'default';
  window.askings = 0;
  Object.defineProperty(Notification, 'permission', { get: () => permission });
  Notification.requestPermission = async () => {
    window.askings++;
    return (permission = 'granted');
  };
  PushManager.prototype.getSubscription = async () => null;
  PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
}

/** The headless shell cannot show notifications, so there a list stands in for the system's. A whole Chromium shows them. */
function standInForTray() {
  if (Notification.permission === 'granted') return;
  // It also stops a worker that sets the icon's count.
  navigator.setAppBadge = async () => undefined;
  const tray = new Set();
  self.registration.getNotifications = async () => [...tray];
  self.registration.showNotification = async (title, options) => {
    const notification = { title, ...options, close: () => tray.delete(notification) };
    tray.add(notification);
  };
}

async function moveIn(me, roomId) {
  await me.goto(`/match/${roomId}`);
  await me.move(3);
  await me.button('games:days.confirm').click();
}

test('push is offered after a move, reaches the service worker and opens the board', async ({
  guest,
  rival,
  ownSite,
  cleanUp,
}) => {
  const service = await startPushService();
  cleanUp(service.close);
  const site = await ownSite({ PUSH_ORIGINS: service.origin });
  const me = await guest({ site, language: 'ar', permissions: ['notifications'], ...AS_SHIPPED });
  const device = service.newDevice();
  await me.page.addInitScript(standInForService, device.subscription);
  const [self, other] = [await rival({ site, user: me.user }), await rival({ site })];
  const roomId = await startOverDays(self, other);
  self.close();

  await moveIn(me, roomId);
  await expect(me.button('personality:push.offerTurn')).toBeVisible();
  expect(await me.page.evaluate(() => window.askings)).toBe(0);
  await me.button('personality:push.offerTurn').click();
  await me.sees('personality:push.isOn');
  await me.goto('/');
  await other.ask('make-move', { roomId, move: 4 });

  const devTools = await me.page.context().newCDPSession(me.page);
  let registrationId;
  devTools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
    registrationId ??= registrations[0]?.registrationId;
  });
  await devTools.send('ServiceWorker.enable');
  await until(() => registrationId);
  const [worker] = me.page.context().serviceWorkers();
  await worker.evaluate(standInForTray);
  const shown = () =>
    worker.evaluate(async () =>
      (await self.registration.getNotifications()).map(({ title, dir, tag }) => ({ title, dir, tag })),
    );
  const push = await device.waitFor();
  for (const payload of [{ ...push, title: 'An earlier push' }, push]) {
    const data = JSON.stringify(payload);
    await devTools.send('ServiceWorker.deliverPushMessage', { origin: site.origin, registrationId, data });
    await expect.poll(shown).toEqual([{ title: payload.title, dir: 'rtl', tag: roomId }]);
  }
  expect(push.title).toBe(me.t('alerts:push.turn'));

  // A test cannot tap the system's notification, so it sends the event that a tap would.
  await worker.evaluate(async () => {
    const [notification] = await self.registration.getNotifications();
    const tap = new Event('notificationclick');
    await new Promise((waitUntil) => self.dispatchEvent(Object.assign(tap, { notification, waitUntil })));
  });
  await me.isAt(`/match/${roomId}`);
  await expect(me.piece(5, 4)).toBeVisible();
  expect(await shown()).toEqual([]);
});

test('an iPhone is told of the Home Screen, may nudge or be mailed, and is not asked again after a no', async ({
  player,
  rival,
}) => {
  const me = await player({ userAgent: IPHONE, hasTouch: true, viewport: SHORT_PHONE });
  await me.page.addInitScript(() => {
    delete window.PushManager;
    navigator.share = async (shared) => (window.shared = shared);
  });
  const self = await rival({ user: me.user });
  const roomId = await startOverDays(self, await rival());
  await moveIn(me, roomId);
  await me.button('personality:push.nudge').click();
  expect((await me.page.evaluate(() => window.shared)).url).toBe(me.page.url());

  await me.button('personality:push.offerTurn').click();
  await me.sees('personality:push.homeScreen.add');
  await me.field('personality:push.mail').click();
  await expect(me.field('personality:push.mail')).toBeChecked();
  await me.button('common:ok').click();
  await me.button('personality:push.no').click();
  await me.page.reload();
  await expect(me.button('personality:push.nudge')).toBeVisible();
  await expect(me.button('personality:push.offerTurn')).toBeHidden();

  await me.goto('/notifications');
  await me.button('alerts:settings.title').click();
  await me.field('alerts:kinds.result').click();
  await expect(me.field('alerts:kinds.result')).not.toBeChecked();
  expect((await self.http('GET /push/settings')).body.muted).toEqual(['result']);
  expect((await self.http('GET /daily-mail')).body.isOn).toBe(true);
});

test('a guest who logs in to an account ends the login that their pushes came by', async ({
  guest,
  rival,
  site,
}) => {
  const [me, member] = [await guest(), await rival()];
  await me.goto('/login');
  await me.logIn(member.email);
  await me.isAt('/');
  const asGuest = () => http(site.origin, 'GET /push/settings', { token: me.user.accessToken });
  await expect.poll(async () => (await asGuest()).status).toBe(401);
  await me.page.reload();
  expect(JSON.parse(await me.stored('user')).id).toBe(member.id);
});
