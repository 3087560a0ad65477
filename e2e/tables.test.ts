import { latestState } from '../src/server/testing/tables';
import { SHORT_PHONE, expect, test } from './support/fixtures';
import { startAgainst } from './support/online';

/** Chooses a card as someone would who remembers every face in `seen`. */
function cardToTurn({ owners, up }, seen) {
  const first = up.length === 1 ? up[0] : undefined;
  const free = [...owners.keys()].filter((card) => owners[card] === null && card !== first);
  const partnerOf = (card) =>
    free.find((other) => other !== card && seen[card] && seen[other] === seen[card]);
  const known = first === undefined ? free.find((card) => partnerOf(card) !== undefined) : partnerOf(first);
  return known ?? free.find((card) => !seen[card]);
}

test('four phones fill a table from one link and finish while one drops and returns @main', async ({
  guest,
  rival,
}) => {
  test.slow();
  const phones = [];
  for (const language of ['en', 'ar', 'en', 'ar'])
    phones.push(await guest({ language, viewport: SHORT_PHONE }));
  const [host, early, dropper, last] = phones;
  await host.goto('/games/memory');
  await host.page.getByRole('combobox', { name: 'Players' }).selectOption('4');
  await host.page.getByRole('link', { name: host.t('games:room.create') }).click();
  await host.button('games:room.createAction').click();
  const roomId = await host.page.locator('output').innerText();
  await host.page.setViewportSize({ width: 640, height: 360 });
  await expect(host.page.locator('[data-seat]')).toHaveCount(4);
  await host.page.evaluate(() => scrollTo(0, 0));
  await expect(host.button('common:share.sendInvite')).toBeInViewport({ ratio: 1 });
  await host.page.setViewportSize(SHORT_PHONE);
  async function sitDown(phone) {
    await phone.goto(`/join/${roomId}`);
    await phone.button('games:invite.accept').click();
    await phone.isAt(`/match/${roomId}`);
  }
  await sitDown(early);
  await early.page.locator('[data-seat="green"]').getByRole('button').click();
  await expect(host.page.locator('[data-seat="green"]').getByRole('button')).toBeVisible();
  for (const phone of [dropper, last]) await sitDown(phone);

  const bySeat = { red: host, yellow: dropper, green: early, blue: last };
  const watcher = await rival();
  let { state } = await watcher.ask('watch-room', { roomId });
  const seen = [];
  while (state.status === 'playing') {
    const { ply, position, currentTurn } = state;
    if (ply === 1) {
      await dropper.page.goto('about:blank');
      await expect(host.page.locator('[data-player="yellow"]')).toContainText(host.t('games:away'));
      await dropper.goto(`/match/${roomId}`);
    }
    for (const card of position.up) seen[card] = position.cards[card];
    await bySeat[currentTurn].move(cardToTurn(position, seen));
    await expect.poll(() => latestState(watcher, roomId)?.ply).toBe(ply + 1);
    state = latestState(watcher, roomId);
  }
  for (const phone of phones)
    await expect(
      phone.page.getByRole('list', { name: phone.t('games:table.places') }).getByRole('listitem'),
    ).toHaveCount(4);

  await last.button('games:table.playAgain').click();
  await host.sees('games:table.nextIsOpen');
  await host.button('games:table.playAgain').click();
  await host.sees('games:table.seatsTaken', { taken: 2, seats: 4 });
  await last.button('games:table.fill').click();
  await host.button('games:table.leave.action').click();
  await host.page
    .getByRole('alertdialog')
    .or(host.page.getByRole('dialog'))
    .getByRole('button', { name: 'Leave' })
    .click();
  await host.isAt('/games/memory');
  await expect(last.button('games:table.leave.action')).toBeVisible();
});

test('a third who opens the link watches, asks to play next, and takes the loser’s seat', async ({
  guest,
  visitor,
  rival,
}) => {
  const [me, loser] = [await guest({ viewport: SHORT_PHONE }), await rival()];
  const game = await startAgainst(me, loser);
  const third = await visitor({ language: 'ar', viewport: SHORT_PHONE });
  await third.goto(`/join/${game.roomId}?lng=ar`);
  await third.button('games:invite.watch').click();
  await third.button('games:table.playNext').click();
  await third.sees('games:table.firstInQueue');

  await game.play([0, 1, 0, 1, 0, 1, 0]);
  await me.sees('games:table.winnerStays');
  await me.button('games:table.playAgain').click();
  await third.move(3);
  await expect(me.pieces).toHaveCount(1);
  await expect(me.piece(5, 3)).toBeVisible();

  // The first game's link now leads to its replay, which has its game's strings in either language.
  const late = await visitor();
  await late.goto(`/join/${game.roomId}`);
  await late.link('games:invite.replay').click();
  await expect(late.pieces).toHaveCount(7);
  await late.page.locator('header button[lang="ar"]:visible').click();
  await expect(late.page.locator('html')).toHaveAttribute('lang', 'ar');
  await expect(late.pieces).toHaveCount(7);
});
