import { bestOf } from '../src/games/bot';
import connect4Bot from '../src/games/connect4/bot';
import { connect4 } from '../src/games/connect4/rules';
import { replay } from '../src/games/moves';
import { winningMoves } from '../src/games/tactics';
import { QUICK_WIN, play, startGame } from '../src/server/testing/client';
import { filesOf } from '../src/server/platform/workers/game-files';
import { NETWORK_ERRORS, expect, refused, test } from './support/fixtures';

test('a review names the turning point, shows the better move, and lets you try it for no points @main', async ({
  player,
  rival,
}) => {
  const me = await player({ details: { firstName: 'Sara' }, viewport: { width: 360, height: 640 } });
  const [self, other] = [await rival({ user: me.user }), await rival()];
  const roomId = await startGame(other, self, { gameType: 'xo' });
  await play([other, self], roomId, QUICK_WIN.xo);
  await me.goto(`/replay/${roomId}`);
  const commentary = me.page.locator('[data-commentary]');
  await expect(commentary).toHaveText(/^The game was decided on move 2, when .Sara O\.. played middle left/);
  expect(
    await me.page.locator('[data-move]').evaluateAll((moves) => moves.map((move) => move.dataset.move)),
  ).toEqual(['best', 'blunder', 'best', 'inaccuracy', 'best']);
  await me.text('review:chartInWords').click();
  await expect(me.page.locator('details li')).toHaveText([
    /At the start: a draw/,
    /After move 2: .Player T\.. wins/,
  ]);

  await me.button('review:showTurningPoint').click();
  await expect(commentary).toContainText('Better: the centre.');
  await expect(me.announced()).toContainText('Better: the centre.');
  await expect(me.page.locator('[data-cell="1,1"] [data-mark]')).toHaveAttribute('data-mark', 'good');
  await expect(me.page.locator('[data-cell="1,0"] [data-mark]')).toHaveAttribute('data-mark', 'bad');

  await me.button('review:retry').click();
  await me.sees('games:practice');
  await me.move(4);
  await expect(me.pieces).toHaveCount(3);
  await me.page.reload();
  await expect(me.piece(1, 1)).toHaveAttribute('data-piece', 'O');
  await me.page.goBack();
  await expect(commentary).toContainText('Better: the centre.');

  const resigned = await startGame(self, other, { gameType: 'xo' });
  await play([self, other], resigned, [4, 1]);
  await self.ask('player-left', { roomId: resigned, permanent: true });
  await me.goto(`/replay/${resigned}`);
  await expect(commentary).toHaveText(/.Sara O\.. resigned\. On the board, .Sara O\.. was winning/);
  await me.button('review:nextMistake').click();
  await expect(commentary).toContainText('Better: top left, top right, bottom left, or bottom right.');
  await expect(commentary).toBeInViewport({ ratio: 1 });
  await expect(me.page.locator('.match-board')).toBeInViewport({ ratio: 1 });
});

test('the daily puzzle takes a wrong move back, survives a reload and starts a streak; practice goes on', async ({
  player,
  rival,
}) => {
  const me = await player({ language: 'ar' });
  const self = await rival({ user: me.user });
  const stored = async (kind = 'daily') => (await self.http(`GET /puzzles/${kind}`)).body;
  const bot = connect4Bot(filesOf('connect4'));
  const rightMove = ({ start, moves }) =>
    bestOf(bot.solveMoves(replay(connect4, start, moves), 6, { outOfTime: () => false }))[0].move;
  await me.goto('/puzzles');
  const puzzle = await stored();
  await me.sees('puzzles:winIn', { count: puzzle.winIn });
  const discs = await me.pieces.count();

  await me.move(connect4.legalMoves(puzzle.start).find((col) => col !== rightMove(puzzle)));
  await me.sees('puzzles:wrong.text');
  await expect(me.page.locator('[data-mark=bad]')).toHaveCount(1);
  await expect(me.pieces).toHaveCount(discs);
  await me.button('games:line.show').click();
  await expect(me.pieces).toHaveCount(discs + 2);
  await me.button('games:line.stop').click();
  await expect(me.pieces).toHaveCount(discs);
  for (let step = 1; step < puzzle.winIn; step++) {
    await me.move(rightMove(await stored()));
    await expect(me.pieces).toHaveCount(discs + 2 * step);
    if (step === 1) await me.page.reload();
  }
  await me.move(rightMove(await stored()));
  await me.sees('puzzles:mistakes', { count: 1 });
  await me.sees('puzzles:streak', { count: 1 });

  await me.page.getByRole('tab', { name: me.t('puzzles:tabs.rated') }).click();
  await me.field('puzzles:level').selectOption('easy');
  await me.sees('puzzles:winIn', { count: 2 });
  await me.button('puzzles:showSolution').dblclick({ delay: 90 });
  await expect(me.page.locator('[data-winning]').first()).toBeVisible();
  await me.button('games:replay.back').click();
  await expect(me.page.locator('[data-winning]')).toHaveCount(0);
  await me.button('puzzles:next').click();
  await me.sees('puzzles:task');

  const next = await stored('easy');
  await self.http('POST /puzzles/easy/moves', { id: next.id, ply: 0, move: rightMove(next) });
  await me.move(connect4.legalMoves(next.start).find((col) => col !== rightMove(next)));
  await me.sees('puzzles:movedOn');
});

test('the site asks before help unscores a game, and Back and reload keep their place', async ({
  player,
  rival,
}) => {
  const me = await player({ allow: [refused(409), ...NETWORK_ERRORS] });
  const [self, other] = [await rival({ user: me.user }), await rival()];
  let roomId;
  for (let game = 0; game < 11; game++) {
    roomId = await startGame(other, self, { gameType: 'xo', kind: game === 0 ? 'random' : 'private' });
    await play([other, self], roomId, QUICK_WIN.xo);
  }
  await me.page.route('**/rating-history*', (route) => route.abort());
  await me.goto('/profile');
  await me.sees('personality:history.chartFailed');
  await me.button('personality:history.older').click();
  await me.page.waitForFunction(() => history.state?.state?.page === 2);
  await me.page.reload();
  await expect(me.main.getByRole('link', { name: /^Replay/ })).toHaveCount(1);

  const open = await self.ask('start-computer-game', { gameType: 'xo', difficulty: 'easy' });
  await self.ask('make-move', { roomId: open.roomId, move: 4 });
  await me.goto(`/replay/${roomId}`);
  await me.button('games:help.confirm').click();
  await self.hears('computer-state', ({ assisted }) => assisted);
  await me.button('review:showTurningPoint').click();
  await me.page.waitForFunction(() => history.state?.state?.ply === 1);
  await me.page.reload();
  await expect(me.pieces).toHaveCount(1);

  await me.button('review:retry').click();
  await me.sees('games:practice');
  await me.button('games:exit').click();
  await me.button('games:replay.forward').click();
  await me.button('review:retry').click();
  await me.sees('games:practice');
  await expect(me.pieces).toHaveCount(2);
  await self.ask('retry-game', { roomId, ply: 4 });
  await me.page.evaluate(() => history.go(-2));
  await expect(me.dialog).toBeVisible();
  await expect(me.pieces).toHaveCount(1);
});

test('the last move of a puzzle is not said to lose the win, and a double click on Next gives nothing up', async ({
  player,
  rival,
}) => {
  const me = await player();
  const self = await rival({ user: me.user });
  const stored = async () => (await self.http('GET /puzzles/easy')).body;
  await self.http('POST /puzzles/easy/solution', { id: (await stored()).id });
  await me.goto('/puzzles');
  await me.page.getByRole('tab', { name: me.t('puzzles:tabs.rated') }).click();
  await me.field('puzzles:level').selectOption('easy');
  await me.button('puzzles:next').dblclick({ delay: 200 });
  await expect(me.button('puzzles:showSolution')).toBeEnabled();
  let puzzle = await stored();
  expect(puzzle.status).toBe('open');

  for (let move = 0; puzzle.moves.length === 0; move++) {
    await self.http('POST /puzzles/easy/moves', { id: puzzle.id, ply: 0, move });
    puzzle = await stored();
  }
  const board = replay(connect4, puzzle.start, puzzle.moves);
  await me.page.reload();
  await me.move(connect4.legalMoves(board).find((move) => !winningMoves(connect4, board).includes(move)));
  await me.sees('puzzles:wrong.notAtOnce');
});
