import { PUZZLE_GAME } from '../../games';
import { pick } from '../../games/random';
import { PUZZLE_LENGTHS } from '../../protocol/constants';
import type { PuzzleKind } from '../../protocol/constants';
import type { Core } from '../platform/core';
import { newId } from '../platform/ids';
import type { SetPuzzle } from './attempt';

/** Where puzzles come from: none is composed until its kind is first needed. */
export class PuzzleSupply {
  private latest: { day: string; puzzle: Promise<SetPuzzle> } | undefined;

  private readonly spares = new Map<PuzzleKind, Promise<SetPuzzle>>();

  constructor(private readonly core: Core) {}

  /** A hard one can take seconds, so the next is begun as soon as one is taken. */
  practice(kind: PuzzleKind): Promise<SetPuzzle> {
    const taken = this.spares.get(kind)?.catch(() => this.compose(kind)) ?? this.compose(kind);
    const spare = taken.then(() => this.compose(kind));
    spare.catch(() => undefined);
    this.spares.set(kind, spare);
    return taken;
  }

  private async compose(kind: PuzzleKind, id = newId()): Promise<SetPuzzle> {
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
