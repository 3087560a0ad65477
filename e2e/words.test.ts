import { PASS } from '../src/games/words/rules';
import { DAY } from '../src/protocol/constants';
import { play } from '../src/server/testing/client';
import { AS_SHIPPED, NETWORK_ERRORS, PHONE, SHORT_PHONE, expect, test } from './support/fixtures';

const tile = (me, index) => me.page.locator('[data-tile]').nth(index);
const field = (me) => me.field('wordsBoard:typeWord');
const note = (me) => me.page.locator('[data-note]');

/** A local game on a known grid, put where the page keeps one over a reload. */
async function localGame(me, language, letters, common) {
  const start = {
    language,
    letters,
    words: { common, rare: ' ' },
    owners: Array(25).fill(null),
    turns: 0,
    misses: 0,
    plays: [],
  };
  await me.goto('/games/words');
  await me.page.evaluate(
    ([key, table]) => sessionStorage.setItem(key, table),
    [`local:words:${language}`, JSON.stringify({ start, moves: [], wins: [0, 0] })],
  );
  // A phone has a menu where a wide screen has a row of tiles.
  await expect(me.link('common:modes.local')).toBeVisible();
  const menu = me.main.getByRole('combobox');
  if (await menu.isVisible()) await menu.selectOption(language);
  else await me.page.getByRole('radio', { name: me.t(`games:options.language.${language}`) }).check();
  await me.link('common:modes.local').click();
}

async function swipe(me, tiles) {
  for (const [step, index] of tiles.entries()) {
    const { x, y, width, height } = await tile(me, index).boundingBox();
    // A thumb does not keep to the middle.
    await me.page.mouse.move(x + width * 0.58, y + height * 0.47);
    if (step === 0) await me.page.mouse.down();
  }
  await me.page.mouse.up();
}

const ARABIC = ['العبم' + 'كتابر' + 'سدلمن' + 'هويفق' + 'جحخشص', ' لعب لاعب كتاب اكل=أكل '];

test('on a phone in Arabic a word is dragged across diagonals, previewed, and refused with its reason @main', async ({
  player,
}) => {
  const me = await player({ language: 'ar', viewport: PHONE });
  await localGame(me, 'ar', ...ARABIC);
  await me.sees('wordsBoard:tips.first_ar');
  await swipe(me, [0, 1, 5, 6, 7, 8]);
  await expect(field(me)).toHaveValue('الكتاب');
  await me.button('wordsBoard:play').click();
  await expect(note(me)).toContainText('دون «ال»');
  await expect(note(me)).toContainText('بقيت محاولتان');

  await swipe(me, [1, 7, 2, 8]);
  await expect(me.page.locator('[data-gain]')).toHaveText('+4');
  await me.button('wordsBoard:play').click();
  await expect(me.page.locator('[data-tile=owned0]')).toHaveCount(4);
  await expect(me.page.locator('[data-traced="1,7,2,8"]')).toBeAttached();

  for (const index of [0, 5, 1]) await tile(me, index).click();
  await me.button('wordsBoard:play').click();
  await me.sees('wordsBoard:last.named.word', { name: 'اللاعب 2', word: '\u2068أكل\u2069' });
  await expect(tile(me, 1)).toHaveAccessibleName('ل، للأصفر، الصف 1، العمود 2');
});

test('a word is typed, the لا key giving two letters, or made with the arrow keys', async ({ player }) => {
  const me = await player();
  const { keyboard } = me.page;
  await localGame(me, 'ar', ...ARABIC);
  await expect(tile(me, 0)).toBeVisible();
  await keyboard.type('cat');
  await me.sees('wordsBoard:fault.keyboard_ar');
  await keyboard.press('Escape');
  await field(me).blur();
  const devtools = await me.page.context().newCDPSession(me.page);
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'ﻻ', text: 'ﻻ', code: 'KeyB' });
  await keyboard.insertText('عِب');
  await keyboard.press('Enter');
  await expect(me.announced()).toContainText('لاعب');
  await keyboard.insertText('لاعب');
  await keyboard.press('Enter');
  await me.sees('wordsBoard:fault.played');

  await keyboard.press('Escape');
  await tile(me, 1).focus();
  for (const key of ['Space', 'ArrowRight', 'Space', 'ArrowRight', 'Space', 'Tab', 'Enter'])
    await keyboard.press(key);
  await expect(note(me)).toContainText(/Player 2 played “.لعب.”/);
  await expect(tile(me, 1)).toHaveAccessibleName(/yellow’s/);
  await expect(tile(me, 2), 'it was guarded').toHaveAccessibleName(/red’s/);
});

test('an invite names its language, an opponent’s miss is not spelt out, and the replay shows the best word', async ({
  player,
  rival,
}) => {
  const [me, host] = [await player(), await rival()];
  const { roomId } = await host.ask('create-room', { gameType: 'words', options: { language: 'ar' } });
  await me.goto(`/join/${roomId}`);
  await expect(me.page.locator('h1')).toContainText('Words in Arabic');
  await me.button('games:invite.accept').click();
  await expect(me.button('wordsBoard:play')).toBeDisabled();
  await host.ask('make-move', { roomId, move: { path: [0, 1, 2, 3, 4, 9, 14] } });
  await expect(me.announced()).toContainText('a try that is not in the list');
  await expect(note(me)).toHaveText('Round 1 of 6 · Your opponent’s try is not in the list.');
  await expect(me.page.locator('[data-traced]')).toHaveCount(0);
  for (let round = 0; round < 6; round++) {
    await host.ask('make-move', { roomId, move: { pass: true } });
    await me.sees('wordsBoard:last.opponent.pass');
    await me.button('wordsBoard:pass').click();
    await me.button('wordsBoard:pass', me.dialog).click();
    await host.hears('game-state', ({ ply }) => ply === 2 * round + 3);
  }
  await me.link('games:replay.open').click();
  await expect(me.page.locator('[data-commentary]')).toContainText('Longest common words');
  await me.button('games:replay.back').click();
  await expect(me.page.locator('[data-commentary]')).toContainText('Best common word');
  await expect(me.page.locator('[data-mark]')).toBeAttached();
});

test('with a phone’s keyboard open, a refusal, an offer and a countdown are in view, and move nothing', async ({
  player,
  rival,
}) => {
  const [me, other] = [await player({ viewport: SHORT_PHONE }), await rival()];
  const { roomId } = await other.ask('create-room', { gameType: 'words', options: { language: 'en' } });
  await me.joinRoom('words', roomId);
  await me.sees('games:onlineGame.opponent_turn');
  await play([other, await rival({ user: me.user })], roomId, [PASS, PASS, PASS]);
  await me.sees('wordsBoard:last.opponent.pass');
  await expect(me.button('wordsBoard:play')).toBeInViewport({ ratio: 1 });
  const place = await tile(me, 0).boundingBox();
  async function isAboveKeyboard(locator) {
    const { y, height } = await locator.boundingBox();
    expect(y + height).toBeLessThan(SHORT_PHONE.height / 2);
    expect(await tile(me, 0).boundingBox()).toEqual(place);
  }

  await field(me).fill('ab');
  await field(me).press('Enter');
  await expect(note(me).locator('.text-bad')).not.toBeEmpty();
  await isAboveKeyboard(note(me));
  await other.ask('offer-draw', { roomId });
  await isAboveKeyboard(me.text('games:draw.received'));
  await isAboveKeyboard(me.page.getByText('Accept draw'));
  await me.button('games:draw.decline').click();
  await me.button('games:draw.offer').click();
  await me.sees('games:draw.sent');
  await me.page.evaluate(() => scrollTo(0, 0));
  await other.ask('decline-draw', { roomId });
  await isAboveKeyboard(me.text('games:draw.declined'));
  other.close();
  await expect(me.page.locator('[data-urgent]')).toHaveText(
    /^Your turnYour opponent has left. You can claim the win/,
  );
  await isAboveKeyboard(me.page.locator('[data-urgent]'));
});

test('choosing the other language asks before it abandons a saved game', async ({ player, rival }) => {
  const me = await player();
  const self = await rival({ user: me.user });
  const wish = { gameType: 'words', difficulty: 'easy', options: { language: 'ar' } };
  const { roomId } = await self.ask('start-computer-game', wish);
  await self.ask('make-move', { roomId, move: PASS });
  await me.goto('/game/words/computer');
  await me.button('games:saved.resume_ar').click();
  await expect(tile(me, 0)).toHaveText(/\p{Script=Arabic}/u);

  await me.goto('/games/words');
  await me.link('games:menu.resume').click();
  await me.button('games:saved.replace_en').click();
  await expect(tile(me, 0)).toHaveText(/[a-z]/);
});

test('a local game is dealt with no network', async ({ player }) => {
  const me = await player({ ...AS_SHIPPED, allow: NETWORK_ERRORS });
  await me.goto('/');
  await me.page.waitForFunction(() => navigator.serviceWorker.controller);
  await me.page.context().setOffline(true);
  await me.goto('/game/words/local');
  await expect(me.page.locator('[data-tile]')).toHaveText(Array(25).fill(/^[a-z]$/));
});

test('the daily grid keeps what is found, and its shared result has no word in it @main', async ({
  player,
  rival,
}) => {
  const [me, scout] = [await player({ viewport: PHONE }), await rival()];
  const { day } = (await scout.http('GET /daily-grids/ar')).body;
  const threes = Array.from({ length: 15 }, (_, at) => [at, at + 5, at + 10]).flatMap((path) => [
    path,
    path.toReversed(),
  ]);
  const answers = await Promise.all(
    threes.map((path) => scout.http('POST /daily-grids/ar/words', { day, path })),
  );
  const hit = answers.findIndex(({ body }) => body.word);

  await me.page.clock.install();
  await me.goto('/puzzles');
  await me.field('puzzles:game').selectOption('words');
  await me.page.getByRole('radio', { name: 'Arabic' }).click();
  await expect(tile(me, 0)).toHaveText(/\p{Script=Arabic}/u);
  await me.page.evaluate(() => scrollTo(0, 0));
  await swipe(me, threes[hit]);
  await expect(me.heading('words:daily.count', { count: 1 })).toBeVisible();
  await me.page.reload();
  await expect(me.main.getByRole('listitem')).toHaveText([answers[hit].body.word]);
  await me.button('common:share.sheet').click();
  await expect(me.dialog).toContainText('🟨🟨🟨 × 1');
  await expect(me.dialog).not.toContainText(/\p{Script=Arabic}/u);

  // The server's day cannot be moved from here, so its next answer is given tomorrow's date.
  await me.page.keyboard.press('Escape');
  await me.page.route('**/api/daily-grids/ar', (route) =>
    route.fulfill({ json: { ...answers[hit].body, day: '2999-01-01', found: [], nextIn: DAY } }),
  );
  await me.page.clock.fastForward(DAY);
  await me.sees('words:daily.newDay');
});

test('on a short phone a search’s button is clear of the tabs, its language can be changed, and Back shows the modes', async ({
  player,
}) => {
  const me = await player({ viewport: SHORT_PHONE });
  await me.goto('/games/words');
  const language = me.main.getByRole('combobox', { name: me.t('games:options.language.label') });
  await language.selectOption('ar');
  await me.link('games:room.random').click();
  await expect(me.button('games:room.find')).toBeEnabled();
  await expect(language).toHaveValue('ar');
  await me.page.evaluate(() => scrollTo(0, 0));
  const button = await me.button('games:room.find').boundingBox();
  const tabs = await me.page.getByRole('navigation', { name: me.t('layout:tabs.label') }).boundingBox();
  expect(button.y + button.height).toBeLessThanOrEqual(tabs.y);

  await language.selectOption('en');
  await me.page.goBack();
  await expect(me.link('games:room.random')).toBeVisible();
  await expect(language).toHaveValue('en');
});
