import { expect, onTestFinished, test } from 'vitest';
import { runDorak } from '../../../testing/process';
import { until } from '../../../testing/wait';

function startEngine() {
  const run = runDorak(['uci'], {});
  onTestFinished(() => {
    run.child.kill();
  });
  return {
    run,
    /** Returns what is printed up to the line that is waited for. */
    ask(commands, last) {
      run.output = '';
      run.child.stdin.write(`${commands.join('\r\n')}\r\n`);
      return until(() => new RegExp(`^${last}.*\n`, 'm').test(run.output) && run.output);
    },
  };
}

test('a chess program can greet the engine, set a position and get its move', async () => {
  const { ask, run } = startEngine();
  expect(await ask(['uci'], 'uciok')).toMatch(/^id name Dorak /);
  await ask(['ucinewgame', 'isready'], 'readyok');
  expect(
    await ask(['position startpos moves f2f3 e7e5 g2g4', 'go wtime 9000 btime 9000'], 'bestmove'),
  ).toMatch(/score mate 1 .* pv d8h4\nbestmove d8h4\n$/);
  expect(await ask(['position fen 8/k1P5/2K5/8/8/8/8/8 w - - 0 1', 'go depth 6'], 'bestmove')).toContain(
    'bestmove c7c8r',
  );
  expect(await ask(['setoption name Level value easy', 'position startpos', 'go'], 'bestmove')).toMatch(
    /^(?:info depth 1 .*\n)?info depth [12] .* pv ([a-h][12][a-h][34]).*\nbestmove \1\n$/,
  );
  run.child.stdin.write('quit\n');
  expect(await run.exited).toBe(0);
});

test('an endless search answers isready, and gives its move only when stopped', async () => {
  const { ask } = startEngine();
  await ask(['position startpos', 'go infinite'], 'info depth 3');
  expect(await ask(['isready'], 'readyok')).not.toContain('bestmove');
  expect(await ask(['stop'], 'bestmove')).toMatch(/bestmove [a-h][12][a-h][34]\n$/);
});

test.each([
  ['position startpos moves e2e5', 'info string e2e5 is not a legal move there\n'],
  ['position fen 8/8 w', expect.stringContaining('FEN')],
  ['position startpos moves f2f3 e7e5 g2g4 d8h4', ''],
])('after %s there is no move', async (command, complaint) => {
  const said = await startEngine().ask([command, 'go depth 1'], 'bestmove');
  expect(said.split('bestmove ')).toEqual([complaint, '0000\n']);
});

test('every level says what it thinks, in the book and out of it, and keeps to the limits given', async () => {
  const { ask } = startEngine();
  for (const level of ['easy', 'medium', 'hard', 'expert'])
    for (const position of ['startpos', 'fen r3k3/pp6/8/8/8/8/PP6/R3K3 w - - 0 30']) {
      const setUp = [`setoption name Level value ${level}`, `position ${position}`];
      expect(await ask([...setUp, 'go depth 1'], 'bestmove')).toMatch(
        /^info depth 1 score cp -?\d+ nodes \d+ .* pv (\w+).*\nbestmove \1\n$/,
      );
    }
  const queens = 'position fen qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ';
  expect(await ask([queens, 'go nodes 500'], 'bestmove')).toMatch(/ nodes 500 .* pv (\w+)\nbestmove \1\n$/);
});

test.each([
  ['100 90', 'mate 2'],
  ['149 90', 'mate 2'],
  ['99 90 moves a1b1 h8g8 b1a1 g8h8', 'mate 2'],
  ['99 90', 'cp 0'],
])('with the counters at %s a mate in two scores %s', async (counters, score) => {
  const position = `position fen 7k/8/5K2/8/8/8/8/R7 w - - ${counters}`;
  expect(await startEngine().ask([position, 'go depth 6'], 'bestmove')).toContain(`depth 6 score ${score} `);
});
