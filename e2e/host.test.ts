import { dorak } from '../src/server/testing/process';
import { AS_SHIPPED, NETWORK_ERRORS, expect, test } from './support/fixtures';

const NAME = 'Wadi Al-Mamoura Community Chess Club WWW';

/** The name must lie inside the header, and inside its own box. */
const isNameWhole = ({ header }) =>
  header
    .locator('bdi')
    .first()
    .evaluate((name) => {
      const [box, bar] = [name, name.closest('header')].map((each) => each.getBoundingClientRect());
      return name.scrollWidth <= name.clientWidth && box.top >= bar.top && box.bottom <= bar.bottom;
    });

test('an admin makes the site their own on a phone, and a visitor’s kept pages follow', async ({
  ownSite,
  player,
  visitor,
}) => {
  const site = await ownSite();
  const viewport = { width: 320, height: 640 };
  const admin = await player({ site, viewport, allow: NETWORK_ERRORS });
  await dorak(site.env, 'admin', admin.user.email);
  const other = await visitor({ site, viewport, ...AS_SHIPPED, allow: NETWORK_ERRORS });
  await other.goto('/');

  await admin.goto('/admin');
  await admin.page.getByRole('tab', { name: admin.t('admin:tabs.settings') }).click();
  const file = admin.main.locator('[type=file]');
  await file.setInputFiles({
    name: 'logo.png',
    mimeType: 'image/png',
    buffer: Buffer.from('<script></script>'),
  });
  await admin.sees('admin:settings.logoUnreadable');
  const photo = await admin.page.screenshot({ type: 'jpeg' });
  await file.setInputFiles({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer: photo });
  await expect(admin.header.locator('a img')).toHaveJSProperty('naturalWidth', 128);
  await admin.field('admin:settings.nameIn.en').fill(NAME);
  await admin.main.locator('[type=color]').fill('#7a1040');
  await admin.main
    .getByLabel(admin.t('admin:settings.announcementIn.en'), { exact: true })
    .fill('<b>Friday</b>');
  await admin.button('admin:settings.save').click();
  await expect(admin.header).toContainText(NAME);
  expect(await isNameWhole(admin)).toBe(true);

  await other.page.waitForFunction(() => navigator.serviceWorker.controller);
  await other.goto('/');
  await expect(other.button('main:playNow')).toHaveCSS('background-color', 'rgb(122, 16, 64)');
  await expect(other.page.getByRole('complementary')).toHaveText('<b>Friday</b>');
  await other.button('layout:announcement.dismiss', other.page).click();
  const keptShell = () =>
    other.page.evaluate(async () => (await caches.match('/leaderboard', { ignoreVary: true })).text());
  await expect.poll(keptShell).toContain(NAME);
  await site.stop();
  await other.goto('/about');
  await expect(other.header).toContainText(NAME);
  await expect(other.header.locator('a img')).toHaveJSProperty('naturalWidth', 128);
  await expect(other.page.getByRole('complementary')).toBeHidden();
});
