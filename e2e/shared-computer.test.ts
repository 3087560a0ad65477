import { http, signUp } from '../src/server/testing/client';
import { expect, test } from './support/fixtures';

test('pupils share a computer over plain http, and none finds the last one there @main', async ({
  site,
  visitor,
}) => {
  const origin = site.origin.replace('127.0.0.1', 'games.test');
  const user = await signUp(site);
  const asTeacher = async (route, body) =>
    (await http(site.origin, route, { body, token: user.accessToken })).body;
  const { id } = await asTeacher('POST /groups', { name: 'Class 5B', kind: 'class' });
  const [layla, omar] = (await asTeacher(`POST /groups/${id}/pupils`, { names: ['Layla H', 'Omar N'] }))
    .pupils;

  const pupil = await visitor({ origin });
  const { page } = pupil;
  const greets = (tab, name) => expect(tab.main.getByRole('heading', { level: 1 })).toContainText(name);
  const stored = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state]));

  await pupil.goto(`/card#${layla.loginCode}`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expect(page).toHaveURL(`${origin}/card`);
  await pupil.button('registration:card.enter').click();
  await greets(pupil, 'Layla');
  const secondTab = await pupil.newTab();
  await secondTab.goto('/');
  await greets(secondTab, 'Layla');
  await secondTab.page.close();

  await Promise.all([page.waitForEvent('load'), pupil.button('layout:changePupil').click()]);
  await page.getByLabel(pupil.t('registration:card.code')).fill(omar.loginCode.toLowerCase());
  expect(await stored()).not.toMatch(new RegExp(`Layla|${layla.id}|${layla.loginCode}`));
  await pupil.button('registration:card.enter').click();
  await greets(pupil, 'Omar');

  // Closing a browser drops its session cookies, and keeps its storage.
  await page.context().clearCookies({ name: 'sitting' });
  await pupil.goto('/');
  await pupil.isAt('/card');
  expect(await stored()).not.toMatch(new RegExp(`Omar|${omar.id}`));
});
