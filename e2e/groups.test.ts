import { PHONE, expect, test } from './support/fixtures';

test('a guest starts a club, and a visitor joins by its link and sits down at its table', async ({
  guest,
  visitor,
}) => {
  const owner = await guest({ name: 'Salma' });
  await owner.goto('/');
  await owner.openMenu();
  await owner.link('layout:nav.friends', owner.header).click();
  await owner.button('groups:start.link').click();
  await owner.field('groups:name').fill('Olive club');
  await owner.button('groups:start.club').click();
  const message = await owner.main.locator('a[href^="https://wa.me"]').getAttribute('href');
  await owner.button('groups:tables.open').click();
  await owner.button('groups:tables.confirm', owner.dialog).click();
  await owner.isAtMatch();

  const cousin = await visitor({ language: 'ar', viewport: PHONE });
  await cousin.goto(`${/\/group\/\w+/.exec(decodeURIComponent(message))[0]}).`);
  await cousin.field('common:guest.name').fill('Omar');
  await cousin.button('groups:link.join').click();
  await expect(cousin.page.locator('h1')).toHaveText('Olive club');
  await cousin.main.getByRole('button', { name: /Salma/ }).click();
  await cousin.isAtMatch();
  await expect(owner.main).toContainText('Omar');
});
