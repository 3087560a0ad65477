import { expect, test } from 'vitest';
import { games } from '../../../games';
import { replay } from '../../../games/moves';
import { PASSWORD } from '../../testing/client';
import { pooledAt, seeWholePool, wrongMoveIn } from '../../testing/puzzles';
import { onEachDatabase } from '../../testing/site';
import { poolOf } from './pool';

function solver(user, gameType = 'chess', kind = 'rated') {
  const get = async () => (await user.http(`GET /puzzles/${kind}?gameType=${gameType}`)).body;
  const post = async (call, { id, moves }, body) =>
    (
      await user.http(`POST /puzzles/${kind}/${call}?gameType=${gameType}`, {
        id,
        ply: moves.length,
        ...body,
      })
    ).body;
  async function solve() {
    let puzzle = await get();
    const { line } = pooledAt(gameType, puzzle.start);
    while (puzzle.status === 'open') {
      const move = line[puzzle.moves.length];
      [puzzle] = await Promise.all([1, 2].map(() => post('moves', puzzle, { move })));
    }
    return puzzle;
  }
  const miss = async (puzzle) => post('moves', puzzle, { move: wrongMoveIn(gameType, puzzle.start) });
  return { get, post, solve, miss };
}

const puzzleRatings = (site) => site.sql.selectFrom('puzzle_ratings').selectAll().execute();

onEachDatabase((start) => {
  test.each(['chess', 'connect4'])(
    'practice at %s follows the player up and down, with no repeat',
    async (gameType) => {
      const site = await start();
      const { get, post, solve, miss } = solver(await site.user(), gameType);
      const first = await get();
      expect(first.rating).toEqual({ rating: 1200, provisional: true, isRated: true });
      const done = [];
      for (let count = 0; count < 8; count++) {
        if (count >= 2) await miss(await get());
        done.push(await solve());
        await post('next', done.at(-1));
      }
      const ratings = done.map(({ rating }) => rating);
      expect(ratings.map(({ change }) => Math.sign(change))).toEqual([1, 1, -1, -1, -1, -1, -1, -1]);
      expect(ratings.reduce((sum, { change }) => sum + change, 1200)).toBe(ratings[7].rating);
      expect(Math.abs(ratings[0].ofPuzzle - 1200)).toBeLessThan(100);
      expect(ratings[2].ofPuzzle).toBeGreaterThan(ratings[0].ofPuzzle);
      expect(ratings[7].ofPuzzle).toBeLessThan(ratings[2].ofPuzzle);
      expect(new Set(done.map(({ start }) => JSON.stringify(start))).size).toBe(8);
    },
  );

  test('a chess puzzle shows the error, tells its theme at the end, and is rated once', async () => {
    const site = await start();
    const { get, post, miss } = solver(await site.user());
    const puzzle = await get();
    const entry = pooledAt('chess', puzzle.start);
    expect(replay(games.chess, puzzle.leadUp.position, [puzzle.leadUp.move])).toEqual(puzzle.start);
    expect(JSON.stringify(puzzle)).not.toMatch(new RegExp(`theme|sequel|${entry.key}|${entry.line[0]}`));
    const { rating } = await miss(puzzle);
    expect(rating.change).toBeLessThan(0);
    expect((await miss(puzzle)).rating).toEqual(rating);
    const shown = await post('solution', puzzle);
    expect([shown.theme, shown.moves]).toEqual([entry.theme, [...entry.line, ...(entry.sequel ?? [])]]);
    expect((await post('next', puzzle)).rating.rating).toBe(rating.rating);
  });

  test('giving up or skipping is a miss, and only a settled member’s real try moves a puzzle', async () => {
    const site = await start();
    const [member, guest] = [solver(await site.user()), solver(await site.guest())];
    await member.solve();
    await guest.get();
    await site.app.core.db.transaction(({ sql }) =>
      sql.updateTable('puzzle_solvers').set({ deviation: 80, rated_at: site.clock.now }).execute(),
    );
    expect((await guest.solve()).rating.change).toBeGreaterThan(0);

    const skipped = await member.post('next', await member.get());
    const given = await member.post('next', skipped);
    expect(given.rating.rating).toBeLessThan(skipped.rating.rating);
    expect((await member.post('next', skipped)).rating).toEqual(given.rating);
    expect((await member.post('solution', given)).rating.change).toBeLessThan(0);
    expect(await puzzleRatings(site)).toEqual([]);

    const missed = await member.post('next', given);
    await member.miss(missed);
    const [row] = await puzzleRatings(site);
    await member.solve();
    expect(await puzzleRatings(site)).toEqual([row]);
    expect(row.key).toBe(pooledAt('chess', missed.start).key);
    expect(row.rating).toBeGreaterThan(pooledAt('chess', missed.start).rating);
  });

  test('a puzzle that was opened by a link is not rated, and the pack has no rated puzzle', async () => {
    const site = await start();
    const users = [await site.user(), await site.user(), await site.user()];
    const [sharer, holder, friend] = users.map((user) => solver(user, 'connect4', 'easy'));
    const { key } = poolOf('connect4').rated.find(({ kind }) => kind === 'easy');
    for (const user of users) await seeWholePool(site, user, 'connect4', key);
    const { id, start: position } = await sharer.solve();
    await sharer.post('share', { id, moves: [] });
    expect((await holder.get()).rating.isRated).toBe(true);
    for (const user of users.slice(1)) await user.http(`POST /shared-puzzles/${id}`, {});
    expect((await holder.solve()).rating).toMatchObject({ rating: 1200, isRated: false });
    // With nothing left in the pool, a new puzzle is composed.
    const composed = await friend.get();
    expect(composed.rating.isRated).toBe(false);
    expect(composed.start).not.toEqual(position);

    const { puzzles } = (await site.http('GET /puzzle-packs/practice')).body;
    expect(puzzles).toHaveLength(20);
    for (const { gameType, start } of puzzles)
      expect(poolOf(gameType).unrated).toContain(pooledAt(gameType, start));
  });

  test('ratings and runs are in the export, and go with the account', async () => {
    const site = await start();
    const user = await site.user();
    const { rating } = await solver(user).solve();
    await user.http('POST /puzzle-run?gameType=chess');
    const [exported] = (await user.http('GET /users/export')).body.puzzleRatings;
    expect(exported).toMatchObject({ gameType: 'chess', tries: 1, seen: 1, bestRun: 0 });
    expect(Math.round(exported.rating)).toBe(rating.rating);
    await user.http('POST /users/delete', { password: PASSWORD });
    for (const table of ['puzzle_solvers', 'puzzle_runs'])
      expect(await site.sql.selectFrom(table).selectAll().execute()).toEqual([]);
  });
});
