import { expect, test } from 'vitest';
import { startGame } from '../../testing/client';
import { scriptComputer } from '../../testing/computer';
import { emptyDatabase, onEachDatabase, startSite } from '../../testing/site';
import { until } from '../../testing/wait';

const onSqlite = async () => startSite(await emptyDatabase('sqlite'));

const analysed = (user, body) =>
  until(async () => {
    const answer = await user.http('POST /analysis', body);
    return answer.status !== 202 && answer.body;
  }, 50_000);

test('an analysis answers 202 while it works, then every move’s result and the winner’s moves to the end', async () => {
  const guest = await (await onSqlite()).guest();
  const asked = { gameType: 'connect4', moves: [0, 3, 0, 2, 6] };
  expect((await guest.http('POST /analysis', asked)).status).toBe(202);
  const { options } = await analysed(guest, asked);
  expect(options.map(({ move }) => move).toSorted()).toEqual([0, 1, 2, 3, 4, 5, 6]);
  expect(options).toContainEqual({ move: 4, result: 'win', in: 2 });

  expect((await analysed(guest, { gameType: 'xo', moves: [0, 4, 1] })).options).toEqual(
    expect.arrayContaining([
      { move: 2, result: 'draw', in: null },
      { move: 3, result: 'loss', in: 1 },
    ]),
  );
  expect((await analysed(guest, { gameType: 'nim', start: [0, 0, 2] })).options).toEqual([
    { move: { heap: 2, take: 1 }, result: 'loss', in: 1 },
    { move: { heap: 2, take: 2 }, result: 'win', in: 1 },
  ]);
  const opening = (await analysed(guest, { gameType: 'connect4', moves: [] })).options;
  expect(opening.toSorted((a, b) => a.move - b.move).map(({ result }) => result)).toEqual(
    'loss loss draw win draw loss loss'.split(' '),
  );
  expect(await analysed(guest, { gameType: 'xo', moves: [0, 3, 1, 4, 2] })).toEqual({ options: [] });
});

test('chess gets an estimate with its mate first, and a line is played to the end', async () => {
  const guest = await (await onSqlite()).guest();
  const chess = await analysed(guest, { gameType: 'chess', moves: ['f2f3', 'e7e5', 'g2g4'] });
  expect([chess.isEstimate, chess.options.length]).toEqual([true, 30]);
  expect(chess.options[0]).toMatchObject({ move: 'd8h4', result: 'win', in: 1 });
  const { line } = (await guest.http('POST /analysis/line', { moves: [0, 3, 0, 2, 6] })).body;
  expect([line[0], line.length]).toEqual([4, 3]);
});

test('two tabs both get their analysis, and the heaps of an open game of Nim are not analysed for free', async () => {
  const player = await (await onSqlite()).player();
  const both = await Promise.all(
    [['e2e4'], ['d2d4']].map((moves) => analysed(player, { gameType: 'chess', moves })),
  );
  expect(both.map(({ options }) => options.length)).toEqual([20, 20]);
  const { state } = await player.ask('start-computer-game', { gameType: 'nim', difficulty: 'perfect' });
  const asked = { gameType: 'nim', start: state.board, unlessScoring: true };
  expect((await player.http('POST /analysis', asked)).body.code).toBe('scored_game_open');
  expect((await player.http('POST /analysis/permit', asked)).body.code).toBe('scored_game_open');
  const permit = await player.http('POST /analysis/permit', { ...asked, unlessScoring: false });
  expect(permit.body).toEqual({ isAllowed: true });
  expect((await player.ask('resume-computer-game', { gameType: 'nim' })).state.assisted).toBe(true);
});

test('what cannot be analysed is refused with the cause, and so is anything during your online game', async () => {
  const site = await onSqlite();
  const [one, other] = [await site.player(), await site.player()];
  for (const [body, field] of [
    [{ gameType: 'memory' }, 'gameType'],
    [{ gameType: 'xo', moves: [4, 4] }, 'moves/1'],
    [{ gameType: 'xo', moves: [0, 3, 1, 4, 2, 5] }, 'moves/5'],
    [{ gameType: 'chess', start: '8/8/8/8/8/8/8/8 w - - 0 1' }, 'start'],
    [{ gameType: 'connect4', start: [[1]] }, 'start'],
    [{ moves: Array(601).fill(0) }, 'moves'],
  ])
    expect(await one.http('POST /analysis', body), field).toMatchObject({
      status: 400,
      body: { errors: [{ field }] },
    });
  await analysed(one, { gameType: 'xo' });
  await startGame(one, other);
  for (const route of ['POST /analysis', 'POST /analysis/line', 'POST /analysis/permit'])
    expect((await one.http(route, { gameType: 'xo' })).status).toBe(409);
  expect((await one.http('GET /mistakes')).status).toBe(409);
});

onEachDatabase((start) => {
  async function againstComputer(replies) {
    const site = await start();
    const player = await site.player();
    scriptComputer(site, () => replies.shift());
    const { roomId } = await player.ask('start-computer-game', { gameType: 'xo', difficulty: 'easy' });
    const state = async () => (await player.ask('resume-computer-game', { gameType: 'xo' })).state;
    async function move(...cells) {
      for (const cell of cells) {
        expect((await player.ask('make-move', { roomId, move: cell })).success).toBe(true);
        await until(async () =>
          (({ status, currentTurn }) => status === 'finished' || currentTurn === 'X')(await state()),
        );
      }
    }
    const score = async () => (await player.http('GET /auth/me')).body.score;
    return { site, player, roomId, state, move, score };
  }

  test('a hint asks first, gives the best move, and the win then scores nothing', async () => {
    const { player, roomId, state, move, score } = await againstComputer([3, 4]);
    await move(0, 1);
    expect((await player.ask('hint', { roomId, unlessScoring: true })).error).toBe('scored_game_open');
    expect((await player.http('POST /analysis', { gameType: 'xo', unlessScoring: true })).status).toBe(409);
    expect((await state()).assisted).toBeUndefined();
    expect(await player.ask('hint', { roomId })).toEqual({ success: true, move: 2, ply: 4 });
    await move(2);
    expect([(await state()).winnerColor, await score()]).toEqual(['X', 0]);
    expect((await player.ask('hint', { roomId })).error).toBe('room_finished');
  });

  test('a take-back undoes a move and its reply once, however often it is sent, and is stored', async () => {
    const { site, player, roomId, state, move, score } = await againstComputer([3, 8, 4]);
    expect((await player.ask('take-back', { roomId, ply: 0 })).error).toBe('invalid_move');
    expect((await state()).assisted).toBeUndefined();
    await move(0, 7);
    const answers = await Promise.all([1, 2].map(() => player.ask('take-back', { roomId, ply: 4 })));
    expect(answers.map(({ error }) => error).toSorted()).toEqual(['stale_move', undefined]);
    expect(await state()).toMatchObject({ ply: 2, assisted: true, takeBacks: 1 });
    await move(1, 2);
    expect(await score()).toBe(0);

    await site.close();
    const again = await startSite(site.env);
    const { body } = await again.http(`GET /games/${roomId}`, { token: player.accessToken });
    expect(body.moves).toEqual([0, 3, 1, 4, 2]);
  });

  test('there is no hint or take-back online, or in somebody else’s game', async () => {
    const { site, player, roomId, move } = await againstComputer([3]);
    await move(0);
    const other = await site.player();
    const online = await startGame(player, other);
    for (const [asker, id] of [
      [other, roomId],
      [player, online],
      [player, roomId],
    ])
      for (const event of ['hint', 'take-back'])
        expect((await asker.ask(event, { roomId: id, ply: 2 })).success).toBe(false);
  });
});

test('a board full of queens gets its analysis and its line', async () => {
  const guest = await (await onSqlite()).guest();
  const asked = { gameType: 'chess', start: 'qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ w - - 0 1' };
  expect((await analysed(guest, asked)).options).toHaveLength(83);
  expect((await guest.http('POST /analysis/line', asked)).body.line.length).toBeGreaterThan(0);
});

test('an analysis that is given up is refused, so that nobody goes on asking for it', async () => {
  const site = await onSqlite();
  const [guest, other] = [await site.guest(), await site.guest()];
  site.app.core.workers.engines.giveUp(guest.id, 'solveMoves');
  expect(await analysed(guest, { gameType: 'xo' })).toMatchObject({ code: 'UNAVAILABLE' });
  expect((await analysed(other, { gameType: 'xo' })).options).toHaveLength(9);
});
