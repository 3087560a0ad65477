import { expect, test } from 'vitest';
import { games } from '../../../games';
import { replay } from '../../../games/moves';
import { winnerOf } from '../../../games/places';
import { DAY, HOUR } from '../../../protocol/constants';
import { PASSWORD } from '../../testing/client';
import { rightMove } from '../../testing/computer';
import { onEachDatabase, startSite } from '../../testing/site';

const get = async (user, kind = 'daily') => (await user.http(`GET /puzzles/${kind}`)).body;
const tryMove = (user, kind, { id, moves }, move) =>
  user.http(`POST /puzzles/${kind}/moves`, { id, ply: moves.length, move });

async function solve(user, kind = 'daily') {
  let puzzle = await get(user, kind);
  while (puzzle.status === 'open') {
    // The move is sent twice, as a poor connection might send it.
    const [{ body }] = await Promise.all([1, 2].map(() => tryMove(user, kind, puzzle, rightMove(puzzle))));
    expect(body.mistakes).toBe(puzzle.mistakes);
    puzzle = body;
  }
  return puzzle;
}

onEachDatabase((start) => {
  test('tomorrow’s puzzle is composed in the last hour of today, and shown to nobody before midnight', async () => {
    const site = await start();
    const days = async () =>
      (await site.sql.selectFrom('daily_puzzles').select('day').orderBy('day').execute()).map(
        ({ day }) => day,
      );
    await get(await site.guest());
    await site.jump(10 * HOUR);
    expect(await days()).toEqual(['2026-01-14']);
    await site.jump(HOUR);
    expect(await days()).toEqual(['2026-01-14', '2026-01-15']);
    expect((await get(await site.guest())).id).toBe('2026-01-14-connect4');
    expect((await site.http('POST /shared-puzzles/2026-01-15-connect4', { body: {} })).status).toBe(404);
  });

  test('the daily puzzle is the same for everyone, keeps its answer, and is checked move by move for no points', async () => {
    const site = await start();
    const [one, other] = [await site.user(), await site.user()];
    const [puzzle, theirs] = await Promise.all([get(one), get(other)]);
    expect(theirs).toEqual(puzzle);
    expect(Object.keys(puzzle).sort()).toEqual([
      'daily',
      'gameType',
      'id',
      'mistakes',
      'moves',
      'solved',
      'start',
      'status',
      'winIn',
    ]);

    const wrong = games.connect4.legalMoves(puzzle.start).find((move) => move !== rightMove(puzzle));
    expect((await tryMove(one, 'daily', puzzle, wrong)).body).toMatchObject({
      moves: [],
      mistakes: 1,
      status: 'open',
    });
    expect(await tryMove(one, 'daily', puzzle, 7)).toMatchObject({
      status: 400,
      body: { code: 'INVALID_MOVE' },
    });
    const done = await solve(one);
    expect(done).toMatchObject({ status: 'solved', mistakes: 1, solved: 1, daily: { streak: 1 } });
    expect(done.moves).toHaveLength(2 * puzzle.winIn - 1);
    expect(winnerOf(games.connect4.outcome(replay(games.connect4, done.start, done.moves)))).toBe(
      games.connect4.turn(done.start),
    );
    expect((await one.http('POST /puzzles/daily/next', { id: done.id })).body).toEqual(done);
    expect((await one.http('GET /auth/me')).body.score).toBe(0);
    expect((await site.http('GET /puzzles/daily')).status).toBe(401);

    await site.close();
    expect(await get(await (await startSite(site.env)).user())).toEqual(puzzle);
  });

  test('a streak counts days in TIME_ZONE, and ends with a day missed or a solution asked for', async () => {
    const site = await start({ TIME_ZONE: 'Asia/Riyadh' });
    let user = await site.user();
    const comeBackAfter = async (ms) => {
      site.clock.now += ms;
      const { accessToken: token } = (await site.http('POST /auth/refresh-token', { body: user })).body;
      user = { ...user, http: (route, body) => site.http(route, { body, token }) };
    };
    const first = await solve(user);
    expect(first).toMatchObject({ id: '2026-01-14-connect4', daily: { streak: 1, nextIn: 9 * HOUR } });
    await comeBackAfter(9 * HOUR);
    expect(await get(user)).toMatchObject({
      id: '2026-01-15-connect4',
      status: 'open',
      daily: { streak: 1 },
    });
    expect((await get(user)).start).not.toEqual(first.start);
    expect((await solve(user)).daily.streak).toBe(2);

    await comeBackAfter(DAY);
    const { id, winIn } = await get(user);
    const { body: shown } = await user.http('POST /puzzles/daily/solution', { id });
    expect([shown.status, shown.moves.length, shown.solved]).toEqual(['shown', 2 * winIn - 1, 2]);
    await comeBackAfter(DAY);
    expect((await get(user)).daily).toMatchObject({ streak: 0, bestStreak: 2 });
    expect((await solve(user)).daily).toMatchObject({ streak: 1, bestStreak: 2 });
  });

  test('today’s puzzle counts once from a friend’s link, but not after its solution or its day', async () => {
    const site = await start({}, { clock: { now: Date.UTC(2026, 0, 14, 23, 58) } });
    const [sharer, friend, begun, peeker, late] = await Promise.all([1, 2, 3, 4, 5].map(() => site.user()));
    const { id, moves } = await solve(sharer);
    await sharer.http('POST /puzzles/daily/share', { id });
    const tries = moves.filter((_, ply) => ply % 2 === 0);
    const solveByLink = async (user) => (await user.http(`POST /shared-puzzles/${id}`, { tries })).body;
    await tryMove(begun, 'daily', await get(begun), tries[0]);
    await peeker.http('POST /puzzles/daily/solution', await get(peeker));

    for (const user of [friend, friend, begun, sharer]) {
      expect(await solveByLink(user)).toMatchObject({ status: 'solved', isToday: true });
      expect(await get(user)).toMatchObject({
        status: 'solved',
        mistakes: 0,
        solved: 1,
        daily: { streak: 1 },
      });
    }
    await solveByLink(peeker);
    expect(await get(peeker)).toMatchObject({ status: 'shown', daily: { streak: 0 } });
    site.clock.now += HOUR / 10;
    expect(await solveByLink(late)).not.toHaveProperty('isToday');
    expect(await get(late)).toMatchObject({ status: 'open', solved: 0, daily: { streak: 0 } });
  });

  test('midnight does not take away a puzzle that has been begun, and it still counts', async () => {
    const site = await start({}, { clock: { now: Date.UTC(2026, 0, 14, 23, 58) } });
    const [begun, untouched] = [await site.user(), await site.user()];
    const [puzzle] = [await get(begun), await get(untouched)];
    await tryMove(begun, 'daily', puzzle, rightMove(puzzle));
    site.clock.now += HOUR / 10;
    expect((await get(untouched)).id).toBe('2026-01-15-connect4');
    expect(await solve(begun)).toMatchObject({ id: '2026-01-14-connect4', daily: { streak: 1, nextIn: 0 } });
    expect(await solve(begun)).toMatchObject({ id: '2026-01-15-connect4', daily: { streak: 2 } });
  });

  test('a streak is alive while yesterday’s can be finished, and an hour later that one no longer counts', async () => {
    const site = await start({}, { clock: { now: Date.UTC(2026, 0, 13, 23, 58) } });
    let user = await site.user();
    const comeBackAfter = async (ms) => {
      site.clock.now += ms;
      const { accessToken: token } = (await site.http('POST /auth/refresh-token', { body: user })).body;
      user = { ...user, http: (route, body) => site.http(route, { body, token }) };
    };
    await solve(user);
    await comeBackAfter(DAY);
    await tryMove(user, 'daily', await get(user), rightMove(await get(user)));
    await comeBackAfter(HOUR / 10);
    const begun = await get(user);
    expect(begun).toMatchObject({ id: '2026-01-14-connect4', daily: { streak: 1 } });

    await comeBackAfter(15 * HOUR);
    expect((await tryMove(user, 'daily', begun, rightMove(begun))).body).toMatchObject({
      id: '2026-01-15-connect4',
      moves: [],
      daily: { streak: 0 },
    });
  });

  test('practice goes on without end, by difficulty, and is in the export and gone with the account', async () => {
    const site = await start();
    const user = await site.user();
    for (const [kind, lengths] of Object.entries({ easy: [2], medium: [3, 4], hard: [5, 6] })) {
      const done = await solve(user, kind);
      expect(lengths).toContain(done.winIn);
      const [next, again] = await Promise.all(
        [1, 2].map(() => user.http(`POST /puzzles/${kind}/next`, { id: done.id })),
      );
      expect(next.body).toMatchObject({ status: 'open', moves: [], solved: 1 });
      expect(next.body.start).not.toEqual(done.start);
      expect(again.body).toEqual(next.body);
    }
    const { puzzles } = (await user.http('GET /users/export')).body;
    expect(puzzles.map(({ solved }) => solved)).toEqual([1, 1, 1]);
    expect(JSON.stringify(puzzles)).not.toContain('line');
    await user.http('POST /users/delete', { password: PASSWORD });
    expect(await site.sql.selectFrom('puzzle_attempts').selectAll().execute()).toEqual([]);
  });
});
