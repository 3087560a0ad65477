// A pack is a set of puzzles with their answers, which a browser keeps so that it can play without a network.
import * as z from 'zod/mini';
import { PUZZLE_GAMES } from '../../../games/catalog';
import { PUZZLE_KINDS } from '../../../games/game';
import type { PuzzleKind, Random } from '../../../games/game';
import { shuffled } from '../../../games/random';
import type { PuzzlePack } from '../../../protocol/http';
import type { Span } from '../../platform/calendar';
import type { Core } from '../../platform/core';
import type { Api } from '../../platform/http/api';
import { newId } from '../../platform/ids';
import { OnceADay } from '../daily/once-a-day';
import { storedPuzzle } from './attempt';
import { poolOf } from './pool';
import { puzzleOf } from './pool-entry';
import type { PuzzleSupply } from './supply';

type Puzzles = PuzzlePack['puzzles'];

/** The practice pack has this many of each kind in each game. */
const SIZES: [PuzzleKind, number][] = [
  ['easy', 4],
  ['medium', 4],
  ['hard', 2],
];

/** A pack's answers are public, so it never holds a rated puzzle. */
const drawPack = (random: Random): Puzzles =>
  PUZZLE_GAMES.flatMap((gameType) =>
    SIZES.flatMap(([kind, size]) =>
      shuffled(
        poolOf(gameType).unrated.filter((entry) => entry.kind === kind),
        random,
      )
        .slice(0, size)
        .map((entry) => ({ id: newId(), gameType, kind, ...puzzleOf(gameType, entry) })),
    ),
  );

/** Everyone gets the same packs all day, so after the first request they come from memory. */
export function packCalls(api: Api, { db, calendar, now, random }: Core, supply: PuzzleSupply): void {
  const practice = new OnceADay<'practice', Puzzles>(db, {
    schema: z.array(z.extend(storedPuzzle, { kind: z.enum(PUZZLE_KINDS) })),
    make: () => Promise.resolve(drawPack(random)),
    read: (sql, _, day) =>
      sql.selectFrom('puzzle_packs').select('puzzles as json').where('day', '=', day).executeTakeFirst(),
    insert: (sql, _, { firstDay, endsAt }, puzzles) =>
      sql
        .insertInto('puzzle_packs')
        .values({ day: firstDay, puzzles, ends_at: endsAt })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
  });
  const dailies = (today: Span): Promise<Puzzles> =>
    Promise.all(
      PUZZLE_GAMES.map(async (gameType) => ({ ...(await supply.daily.get(gameType, today)), kind: 'daily' })),
    );

  api('GET /puzzle-packs/:name', async ({ params: { name } }) => {
    const today = calendar.span('daily', now());
    const puzzles = await (name === 'daily' ? dailies(today) : practice.get(name, today));
    return { day: today.firstDay, nextIn: today.endsAt - now(), puzzles };
  });
}
