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
  await expect(pupil.link('layout:share.messaging', pupil.page)).toHaveCount(0);
  const secondTab = await pupil.newTab();
  await secondTab.goto('/contact');
  await secondTab.sees('main:contact.pupil');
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

test('a teacher prints a card, whose pupil finds their own lessons and only the open games', async ({
  site,
  player,
  visitor,
}) => {
  const teacher = await player();
  const body = { name: 'Class 5B', kind: 'class' };
  const { id } = (await http(site.origin, 'POST /groups', { body, token: teacher.user.accessToken })).body;
  await teacher.goto(`/groups/${id}`);
  await teacher.link('groups:teacherTools').click();
  await teacher.button('classes:games.title').click();
  await teacher.dialog.getByLabel(teacher.t('common:gameNames.chess')).uncheck();
  await teacher.button('classes:save').click();
  await expect(teacher.dialog).toBeHidden();
  await teacher.button('classes:add.title').click();
  await teacher.dialog.getByRole('textbox').fill('Surname\tFirst name\nHaddad\tLayla');
  await expect(teacher.dialog.getByRole('listitem')).toHaveText('Layla Haddad');
  await teacher.button('classes:add.action').click();
  const code = await teacher.main.getByText(/^\w{4}-\w{4}-\w{4}$/).innerText();
  const { accessToken: token } = (await http(site.origin, 'POST /auth/card', { body: { code } })).body;
  await http(site.origin, 'POST /lessons', { token, body: { solved: ['centre'] } });

  const pupil = await visitor();
  await pupil.goto('/login');
  await pupil.page.evaluate(() => localStorage.setItem('lessons', 'open-three'));
  await pupil.link('registration:card.link').click();
  await pupil.page.getByLabel(pupil.t('registration:card.code')).fill(code);
  await pupil.button('registration:card.enter').click();
  await expect(pupil.main.locator('a[href="/games/xo"]')).toBeVisible();
  await expect(pupil.main.locator('a[href="/games/chess"]')).toHaveCount(0);
  await pupil.goto('/learn');
  const ticked = pupil.main
    .getByRole('link')
    .filter({ has: pupil.page.getByRole('img', { name: pupil.t('learn:done') }) });
  await expect(ticked).toHaveAttribute('href', '/learn/centre');
});
