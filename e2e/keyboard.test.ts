import { bestOf } from '../src/games/bot';
import nimBot from '../src/games/nim/bot';
import { AS_SHIPPED, expect, test } from './support/fixtures';
import { startAgainst } from './support/online';

/** Presses Tab until the focus reaches this control. */
async function tabTo({ page }, control) {
  await control.waitFor();
  for (let presses = 0; presses < 30; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error('Tab never reached it');
}

async function activate(visitor, control) {
  await expect(control).toBeEnabled();
  await tabTo(visitor, control);
  await visitor.page.keyboard.press('Enter');
}

const lastSaid = (visitor, ...texts) =>
  expect
    .poll(async () =>
      (await visitor.announced().locator('p').allTextContents())
        .slice(-texts.length)
        .map((text) => text.replace(/[\u2068\u2069]/g, '')),
    )
    .toEqual(texts);

test('a whole online game of Connect 4 by keyboard, with what is announced @main', async ({
  player,
  rival,
}) => {
  const [me, other] = [await player(), await rival()];
  const { keyboard } = me.page;
  await me.goto('/games');
  await activate(me, me.link('main:playNow'));
  await expect(me.page.locator('h1')).toBeFocused();
  await activate(me, me.link('games:room.random'));
  await expect(me.button('games:room.find')).toBeEnabled();
  await activate(me, me.button('games:room.find'));
  await expect(me.heading('games:onlineGame.waiting')).toBeVisible();
  const { roomId } = await other.ask('join-random');
  await lastSaid(me, 'The game has started. Your turn');

  await tabTo(me, me.control(3));
  await keyboard.press('ArrowLeft');
  await expect(me.control(2)).toBeFocused();
  for (const [turn, key] of ['Enter', 'Space', '3'].entries()) {
    await keyboard.press(key);
    await lastSaid(me, `You: column 3, row ${turn + 1}.`);
    await other.hears('game-state', ({ ply }) => ply === 2 * turn + 1);
    await other.ask('make-move', { roomId, column: 6 });
    await lastSaid(me, `Player T.: column 7, row ${turn + 1}. Your turn`);
  }
  await expect(me.control(2)).toHaveAccessibleName('Column 3, from the bottom: red, red, red');
  await expect(me.page.getByRole('row', { name: /^Row 1/ })).toHaveAccessibleName(
    'Row 1 empty empty red empty empty empty yellow',
  );

  await keyboard.press('Enter');
  await lastSaid(me, 'You: column 3, row 4.', 'You won! Four in a row.');
  await expect(me.dialog).toBeFocused();
  await activate(me, me.button('games:exit'));
  await me.isAt('/games/connect4');
});

test('a whole game of XO by keyboard in Arabic: arrows stay left to right, and Arabic digits play', async ({
  player,
}) => {
  const me = await player({ language: 'ar' });
  const { keyboard } = me.page;
  await me.goto('/games/xo');
  await activate(me, me.link('common:modes.local'));
  await tabTo(me, me.control(4));
  for (const key of ['ArrowUp', 'ArrowRight', 'ArrowRight', 'Enter']) await keyboard.press(key);
  await lastSaid(me, 'اللاعب 1: الصف 1، العمود 3. دور اللاعب 2');
  await expect(me.control(2)).toHaveAccessibleName('الصف 1، العمود 3: إكس');

  const devtools = await me.page.context().newCDPSession(me.page);
  for (const key of '٤٢٥١') await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key });
  await lastSaid(me, 'اللاعب 1: الصف 1، العمود 1.', 'الفوز للاعب 1! اكتملت ثلاث علامات في صف.');
  await activate(me, me.button('games:playAgain'));
  await expect(me.pieces).toHaveCount(0);
  await expect(me.control(2), 'the focus returns to the board').toBeFocused();
});

test('a whole game of Nim against the computer by keyboard', async ({ player, rival }) => {
  const me = await player();
  const self = await rival({ user: me.user });
  const stored = async () => (await self.ask('resume-computer-game', { gameType: 'nim' })).state;
  await me.goto('/games/nim');
  await activate(me, me.link('common:modes.computer'));
  await activate(me, me.link('games:opponents.owl.name'));
  await tabTo(me, me.control(0));
  for (let state = await stored(); state.status === 'playing'; state = await stored()) {
    const { heap, take } = bestOf(nimBot().solveMoves(state.position))[0].move;
    for (const key of [
      'Home',
      ...state.board
        .slice(0, heap)
        .filter(Boolean)
        .map(() => 'ArrowDown'),
      ...Array(take - 1).fill('ArrowRight'),
    ])
      await me.page.keyboard.press(key);
    await expect(me.page.locator(':focus')).toHaveAccessibleName(
      `Heap ${heap + 1}: take ${take} of ${state.board[heap]}`,
    );
    await me.page.keyboard.press(state.ply === 0 ? String(take) : 'Enter');
    const left = state.board.with(heap, state.board[heap] - take);
    const said = `You: ${take} from heap ${heap + 1}. The heaps are now ${left.join(', ')}.`;
    await lastSaid(
      me,
      said,
      left.some(Boolean)
        ? expect.stringMatching(/^Hakima: .* Your turn$/)
        : 'You won! The last stone is taken.',
    );
  }
  await expect(me.dialog).toContainText(me.t('games:result.points', { count: 5 }));
});

test('a whole online game of Memory by keyboard, from what is announced, while the opponent sees each card', async ({
  player,
}) => {
  const players = [await player(), await player({ details: { lastName: 'Two' } })];
  await players[1].joinRoom('memory', await players[0].createRoom('memory'));
  for (const each of players) await tabTo(each, each.control(0));
  const [faces, won] = [[], new Set()];
  let turn = 0;

  async function flip(card) {
    const [me, other] = [players[turn], players[1 - turn]];
    const [row, col] = [Math.floor(card / 5), card % 5];
    await expect(me.control(card)).toBeEnabled();
    const lastWords = me.announced().locator('p', { hasText: /^You:/ }).last();
    await me.control(card).press('Enter');
    await expect(lastWords).toContainText(`row ${row + 1}, column ${col + 1}, `);
    faces[card] = /, (\w+)\./.exec(await lastWords.textContent())[1];
    await expect(other.announced()).toContainText(`row ${row + 1}, column ${col + 1}, ${faces[card]}.`);
    return card;
  }
  const twinOf = (card) => faces.findIndex((face, other) => other !== card && face === faces[card]);

  while (won.size < 20) {
    const known = faces.findIndex((_, card) => !won.has(card) && twinOf(card) >= 0);
    const first = await flip(known >= 0 ? known : faces.length);
    const second = await flip(twinOf(first) >= 0 ? twinOf(first) : faces.length);
    if (faces[first] === faces[second]) won.add(first).add(second);
    else turn = 1 - turn;
  }
  const scores = await players[0].page
    .locator('[data-score]')
    .evaluateAll((all) => all.map(({ dataset }) => Number(dataset.score)));
  expect(scores[0] + scores[1]).toBe(10);
  await expect(players[0].dialog).toContainText(
    players[0].t(`games:result.${['loss', 'draw', 'win'][Math.sign(scores[1] - scores[0]) + 1]}`),
  );
  await activate(players[0], players[0].link('games:replay.open'));
  await players[0].button('games:replay.first').click();
  await expect(players[0].pieces).toHaveCount(0);
});

test('30 and 10 seconds left are announced, and no tick between', async ({ playerBehindRelay, rival }) => {
  const { me, relay } = await playerBehindRelay();
  await me.page.clock.install();
  const game = await startAgainst(me, await rival(), { kind: 'random' });
  await game.play([3, 3]);
  await expect(me.pieces).toHaveCount(2);
  // Cut off, so that the server cannot correct the browser's clock as it is moved on.
  relay.goDown();
  await me.stopClock();
  for (const ms of [271_000, 5000, 5000, 11_000, 3000]) await me.page.clock.fastForward(ms);
  const said = (await me.announced().locator('p').allTextContents()).filter((text) =>
    text.endsWith('seconds left.'),
  );
  expect(said).toEqual([expect.stringMatching(/^(30|2\d) /), expect.stringMatching(/^(10|\d) /)]);
});

test('moves make a sound until muted, which is remembered; reduced motion stops the discs falling', async ({
  player,
}) => {
  const me = await player(AS_SHIPPED);
  await me.page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (...args) {
      window.notes++;
      return start.apply(this, args);
    };
  });
  const notes = () => me.page.evaluate(() => window.notes);
  await me.goto('/game/connect4/local');
  await me.move(0);
  await expect.poll(notes).toBeGreaterThan(0);
  await expect(me.page.locator('.disc-fall')).toHaveCSS('animation-name', 'disc-fall');

  await me.button('games:mute').click();
  await me.page.emulateMedia({ reducedMotion: 'reduce' });
  await me.page.reload();
  await me.move(1);
  await expect(me.page.locator('.disc-fall')).toHaveCSS('animation-name', 'none');
  await expect(me.button('games:mute')).toHaveAttribute('aria-pressed', 'true');
  expect(await notes()).toBe(0);
});
