import { PUZZLE_GAME } from '../../games';
import { pick } from '../../games/random';
import { PUZZLE_LENGTHS } from '../../protocol/constants';
import type { PuzzleKind } from '../../protocol/constants';
import type { Core } from '../core';
import { newId } from '../ids';
import type { SetPuzzle } from './attempt';

/** Where puzzles come from: each is composed and proved when it is first needed. */
export class PuzzleSupply {
  private latest: { day: string; puzzle: Promise<SetPuzzle> } | undefined;

  constructor(private readonly core: Core) {}

  async compose(kind: PuzzleKind, id = newId()): Promise<SetPuzzle> {
    const { bots, random } = this.core;
    return {
      id,
      gameType: PUZZLE_GAME,
      ...(await bots.compose(PUZZLE_GAME, pick(PUZZLE_LENGTHS[kind], random))),
    };
  }

  daily(day: string): Promise<SetPuzzle> {
    if (this.latest?.day !== day) {
      this.latest = { day, puzzle: this.readOrCompose(day) };
      this.latest.puzzle.catch(() => (this.latest = undefined));
    }
    return this.latest.puzzle;
  }

  /** If two nodes compose one at once, the first to be stored is everyone's. */
  private async readOrCompose(day: string): Promise<SetPuzzle> {
    const { db } = this.core;
    const row = await db.read
      .selectFrom('daily_puzzles')
      .select('puzzle')
      .where('day', '=', day)
      .executeTakeFirst();
    if (row) return JSON.parse(row.puzzle) as SetPuzzle;
    const puzzle = JSON.stringify(await this.compose('daily', day));
    await db.transaction(({ sql }) =>
      sql
        .insertInto('daily_puzzles')
        .values({ day, puzzle })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
    return this.readOrCompose(day);
  }
}
