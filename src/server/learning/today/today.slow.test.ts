import { expect, test } from 'vitest';
import { games } from '../../../games';
import { DAY, HOUR } from '../../../protocol/constants';
import { PASSWORD } from '../../testing/client';
import { onEachDatabase, startSite } from '../../testing/site';

const ownMoves = ({ line }) => line.filter((_, ply) => ply % 2 === 0);
const dailiesOf = async (site) => (await site.http('GET /puzzle-packs/daily')).body.puzzles;

/** The player's calls go on working when the clock jumps. */
async function playerOn(site) {
  const user = await site.user();
  async function as(route, body) {
    const { accessToken: token } = (await site.http('POST /auth/refresh-token', { body: user })).body;
    return (await site.http(route, { body, token })).body;
  }
  const send = (puzzle, body = { tries: ownMoves(puzzle) }) =>
    as(`POST /offline-puzzles?gameType=${puzzle.gameType}`, { id: puzzle.id, ...body });
  return { as, send };
}

onEachDatabase((start) => {
  test('any challenge keeps the one streak going, and a second on the same day adds nothing', async () => {
    const site = await start();
    const { as, send } = await playerOn(site);
    expect(await as('GET /today')).toMatchObject({ streak: 0, isCounted: false, nextIn: 12 * HOUR });
    await send((await dailiesOf(site))[0]);
    site.clock.now += DAY;
    expect(await as('GET /today')).toMatchObject({
      streak: 1,
      isCounted: false,
      puzzles: [{ status: 'open' }, { status: 'open' }],
    });
    for (const puzzle of (await dailiesOf(site)).toReversed())
      expect((await send(puzzle)).puzzle.daily.streak).toBe(2);
    expect(await as('GET /daily-grids/en')).toMatchObject({ streak: 2, bestStreak: 2 });
    expect(await as('GET /today')).toMatchObject({
      streak: 2,
      isCounted: true,
      puzzles: [{ status: 'solved' }, { status: 'solved' }],
    });
    await as('POST /users/delete', { password: PASSWORD });
    expect(await site.sql.selectFrom('streaks').selectAll().execute()).toEqual([]);
  });

  test('yesterday’s puzzle, finished after one of today’s, still joins the streak up', async () => {
    const site = await start({}, { clock: { now: Date.UTC(2026, 0, 13, 23, 58) } });
    const { as, send } = await playerOn(site);
    await send((await dailiesOf(site))[0]);
    site.clock.now += DAY;
    const [begun] = await dailiesOf(site);
    await send(begun, { tries: [begun.line[0]] });
    site.clock.now += HOUR / 10;
    expect((await as('GET /today')).streak).toBe(1);
    await send((await dailiesOf(site))[1]);
    for (let ply = 2; ply < begun.line.length; ply += 2)
      await as('POST /puzzles/daily/moves', { id: begun.id, ply, move: begun.line[ply] });
    expect(await as('GET /today')).toMatchObject({ streak: 3, bestStreak: 3 });
  });

  test('an offline daily counts once, by its moves alone, and earns no points', async () => {
    const site = await start();
    const { as, send } = await playerOn(site);
    const [puzzle, chess] = await dailiesOf(site);
    const wrong = games.connect4.legalMoves(puzzle.start).find((move) => move !== puzzle.line[0]);
    for (const claim of [{ status: 'solved', isCounted: true, points: 10 }, { tries: [wrong] }])
      expect(await send(puzzle, claim)).toMatchObject({ isCounted: false, puzzle: { status: 'open' } });
    expect((await send(puzzle, { tries: [99] })).code).toBe('INVALID_MOVE');
    expect(await send({ ...puzzle, id: chess.id })).toEqual({ isCounted: false });

    const solution = { tries: ownMoves(puzzle), mistakes: 2, points: 10 };
    for (const reply of await Promise.all([send(puzzle, solution), send(puzzle, solution)]))
      expect(reply).toMatchObject({
        isCounted: true,
        puzzle: { solved: 1, mistakes: 2, daily: { streak: 1 } },
      });
    // A second device gives up too late to undo that.
    expect(await send(puzzle, { gaveUp: true })).toMatchObject({
      isCounted: true,
      puzzle: { status: 'solved' },
    });
    await send(chess, { gaveUp: true });
    expect(await send(chess)).toMatchObject({ isCounted: false, puzzle: { status: 'shown' } });
    expect(await as('GET /users/profile')).toMatchObject({ score: 0, badges: [] });
  });

  test('after midnight an offline daily does not count, but a resend learns that it did', async () => {
    const site = await start({}, { clock: { now: Date.UTC(2026, 0, 14, 23, 58) } });
    const [early, late] = [await playerOn(site), await playerOn(site)];
    const [puzzle] = await dailiesOf(site);
    await early.send(puzzle);
    await late.send(puzzle, { tries: [puzzle.line[0]] });
    site.clock.now += HOUR / 10;
    await early.as('GET /puzzles/daily');
    expect(await early.send(puzzle)).toEqual({ isCounted: true });
    expect(await late.send(puzzle)).toEqual({ isCounted: false });
    expect(await late.as('GET /today')).toMatchObject({ streak: 0, bestStreak: 0 });
  });

  test('the practice pack is drawn once a day, however many ask and through a restart', async () => {
    const site = await start();
    const ask = async (each) => (await each.http('GET /puzzle-packs/practice')).body;
    const [pack, ...others] = await Promise.all([site, site, site].map(ask));
    expect(others).toEqual([pack, pack]);
    expect(new Set(pack.puzzles.map(({ id }) => id)).size).toBe(20);
    await site.close();
    expect(await ask(await startSite(site.env))).toEqual(pack);
  });
});
