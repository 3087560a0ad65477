import { PUZZLE_GAME } from '../../games';
import { pick } from '../../games/random';
import { PUZZLE_LENGTHS } from '../../protocol/constants';
import type { PuzzleKind } from '../../protocol/constants';
import type { Core } from '../platform/core';
import { newId } from '../platform/ids';
import { parseJson } from '../platform/db/json';
import type { Claim } from '../platform/workers/fair-queue';
import { setPuzzle } from './attempt';
import type { SetPuzzle } from './attempt';

const KEPT_READY = 3;

/** Where puzzles come from: none is composed until its kind is first needed. */
export class PuzzleSupply {
  private latest: { day: string; puzzle: Promise<SetPuzzle> } | undefined;
  private readonly ready: Partial<Record<PuzzleKind, SetPuzzle[]>> = {};
  private readonly refilling = new Set<PuzzleKind>();

  constructor(private readonly core: Core) {}

  /** A hard one can take seconds, so a few are kept ready. With none left, it comes out of the asker's own share. */
  async practice(kind: PuzzleKind, claim: Claim): Promise<SetPuzzle> {
    const puzzle = this.ready[kind]?.shift() ?? (await this.compose(kind, claim));
    // If this fails, the next to ask composes their own.
    this.refill(kind).catch(() => undefined);
    return puzzle;
  }

  private async refill(kind: PuzzleKind): Promise<void> {
    if (this.refilling.has(kind)) return;
    this.refilling.add(kind);
    const ready = (this.ready[kind] ??= []);
    try {
      while (ready.length < KEPT_READY) ready.push(await this.compose(kind, { owner: 'spare puzzles' }));
    } finally {
      this.refilling.delete(kind);
    }
  }

  private async compose(kind: PuzzleKind, claim: Claim, id = newId()): Promise<SetPuzzle> {
    const { bots, random } = this.core;
    const puzzle = await bots.compose(PUZZLE_GAME, pick(PUZZLE_LENGTHS[kind], random), claim);
    return { id, gameType: PUZZLE_GAME, ...puzzle };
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
    if (row) return parseJson(setPuzzle, row.puzzle);
    const puzzle = JSON.stringify(await this.compose('daily', { owner: 'daily puzzle' }, day));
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
