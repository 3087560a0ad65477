import { games } from '../../../games';
import type { GameType } from '../../../games';
import { pick } from '../../../games/random';
import type { Core } from '../../platform/core';
import { newId } from '../../platform/ids';
import { parseJson } from '../../storage/json';
import type { Requester } from '../../platform/workers/fair-queue';
import { setPuzzle } from './attempt';
import type { SetPuzzle } from './attempt';
import { dailyIdOf } from './series';
import type { Series } from './series';

const KEPT_READY = 3;

const nameOf = ({ gameType, kind }: Series): string => `${gameType} ${kind}`;

/** Where puzzles come from: none is composed until its series is first needed. */
export class PuzzleSupply {
  private readonly latest = new Map<GameType, { day: string; puzzle: Promise<SetPuzzle> }>();
  private readonly ready: Record<string, SetPuzzle[]> = {};
  private readonly refilling = new Set<string>();

  constructor(private readonly core: Core) {}

  /** A hard one can take seconds, so a few are kept ready. With none left, it comes out of the asker's own share. */
  async practice(series: Series, requester: Requester): Promise<SetPuzzle> {
    const puzzle = this.ready[nameOf(series)]?.shift() ?? (await this.compose(series, requester));
    // If this fails, the next to ask composes their own.
    this.refill(series).catch(() => undefined);
    return puzzle;
  }

  private async refill(series: Series): Promise<void> {
    const name = nameOf(series);
    if (this.refilling.has(name)) return;
    this.refilling.add(name);
    const ready = (this.ready[name] ??= []);
    try {
      while (ready.length < KEPT_READY) ready.push(await this.compose(series, { owner: 'spare puzzles' }));
    } finally {
      this.refilling.delete(name);
    }
  }

  private async compose({ gameType, kind }: Series, requester: Requester, id = newId()): Promise<SetPuzzle> {
    const { bots, random } = this.core;
    const puzzle = await bots.compose(gameType, pick(games[gameType].puzzles![kind], random), requester);
    return { id, gameType, ...puzzle };
  }

  daily(gameType: GameType, day: string): Promise<SetPuzzle> {
    const known = this.latest.get(gameType);
    if (known?.day === day) return known.puzzle;
    const puzzle = this.readOrCompose(gameType, day);
    this.latest.set(gameType, { day, puzzle });
    puzzle.catch(() => this.latest.delete(gameType));
    return puzzle;
  }

  /** If two nodes compose one at once, the first to be stored is everyone's. */
  private async readOrCompose(gameType: GameType, day: string): Promise<SetPuzzle> {
    const { db } = this.core;
    const row = await db.read
      .selectFrom('daily_puzzles')
      .select('puzzle')
      .where('day', '=', day)
      .where('game_type', '=', gameType)
      .executeTakeFirst();
    if (row) return parseJson(setPuzzle, row.puzzle);
    const puzzle = JSON.stringify(
      await this.compose({ gameType, kind: 'daily' }, { owner: 'daily puzzle' }, dailyIdOf(day, gameType)),
    );
    await db.transaction(({ sql }) =>
      sql
        .insertInto('daily_puzzles')
        .values({ day, game_type: gameType, puzzle })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
    return this.readOrCompose(gameType, day);
  }
}
