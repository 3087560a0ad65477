import { expect, test } from 'vitest';
import { SECOND } from '../../../protocol/constants';
import { RUN } from '../../../protocol/puzzle-run';
import { pooledAt, wrongMoveIn } from '../../testing/puzzles';
import { onEachDatabase } from '../../testing/site';
import { poolOf } from './pool';

onEachDatabase((start) => {
  test.each(['chess', 'connect4'])(
    'a run of %s gets harder, and the server keeps its score and clock',
    async (gameType) => {
      const site = await start();
      const user = await site.user();
      const http = (route, body) => user.http(`${route}?gameType=${gameType}`, body);
      const begin = async () => (await http('POST /puzzle-run')).body;
      expect((await http('GET /puzzle-run')).body).toEqual({ run: null });

      const [run, again] = await Promise.all([begin(), begin()]);
      expect(again).toEqual(run);
      expect(JSON.stringify(run)).not.toMatch(/line|solution|theme|key/);
      const entries = run.puzzles.map(({ start }) => pooledAt(gameType, start));
      const ratings = entries.map(({ rating }) => rating);
      expect(ratings).toEqual(ratings.toSorted((a, b) => a - b));
      expect(entries.filter((entry) => poolOf(gameType).unrated.includes(entry))).toHaveLength(RUN.puzzles);

      const right = entries.map(({ line }) => line[0]);
      const answer = async (from, moves) =>
        (await http('POST /puzzle-run/answers', { id: run.id, from, moves })).body;
      const wrong = wrongMoveIn(gameType, run.puzzles[1].start);
      expect((await answer(0, [right[0], wrong])).answers).toEqual([
        { move: right[0], isRight: true },
        { move: wrong, isRight: false },
      ]);
      // A repeat cannot mend a miss, and no puzzle can be passed over.
      expect(await answer(0, right.slice(0, 3))).toMatchObject({ score: 2, isOver: false });
      expect((await answer(4, [right[4]])).answers).toHaveLength(3);
      expect(await answer(3, ['nonsense'])).toMatchObject({ code: 'INVALID_MOVE' });

      site.clock.now += RUN.time - SECOND;
      expect((await http('GET /puzzle-run')).body.run).toMatchObject({
        id: run.id,
        timeLeft: SECOND,
        score: 2,
      });
      site.clock.now += 2 * SECOND;
      expect((await answer(3, [right[3]])).score).toBe(3);
      site.clock.now += SECOND;
      const late = await answer(4, [right[4]]);
      expect(late).toMatchObject({ score: 3, best: 3, isNewBest: true, isOver: true });
      expect(late.answers[1].solution).toEqual(right[1]);

      const next = await begin();
      expect(next.puzzles.some(({ start }) => entries.includes(pooledAt(gameType, start)))).toBe(false);
      expect(await answer(4, [])).toMatchObject({ code: 'NOT_FOUND' });
      const moves = next.puzzles.slice(0, 5).map(({ start }) => wrongMoveIn(gameType, start));
      const { body: ended } = await http('POST /puzzle-run/answers', { id: next.id, from: 0, moves });
      expect(ended).toMatchObject({ score: 0, best: 3, isNewBest: false, isOver: true });
      expect(ended.answers).toHaveLength(RUN.misses);
    },
  );
});
