import { games } from '../../../games';
import type { GameType } from '../../../games';
import { pick } from '../../../games/random';
import { HOUR } from '../../../protocol/constants';
import type { Core } from '../../platform/core';
import { newId } from '../../platform/ids';
import type { Requester } from '../../platform/workers/fair-queue';
import { OnceADay } from '../daily/once-a-day';
import { storedPuzzle } from './attempt';
import type { StoredPuzzle } from './attempt';
import { dailyIdOf } from './series';
import type { Series } from './series';

const KEPT_READY = 3;

const nameOf = ({ gameType, kind }: Series): string => `${gameType} ${kind}`;

/** Composes the daily puzzles, and practice for a player who has been through the pool. */
export class PuzzleSupply {
  readonly daily: OnceADay<GameType, StoredPuzzle>;
  private readonly ready: Record<string, StoredPuzzle[]> = {};
  private readonly refilling = new Set<string>();

  constructor(private readonly core: Core) {
    this.daily = new OnceADay(core.db, {
      schema: storedPuzzle,
      make: (gameType, day) =>
        this.makePuzzle({ gameType, kind: 'daily' }, { owner: 'daily puzzle' }, dailyIdOf(day, gameType)),
      read: (sql, gameType, day) =>
        sql
          .selectFrom('daily_puzzles')
          .select('puzzle as json')
          .where('day', '=', day)
          .where('game_type', '=', gameType)
          .executeTakeFirst(),
      insert: (sql, gameType, { firstDay }, puzzle) =>
        sql
          .insertInto('daily_puzzles')
          .values({ day: firstDay, game_type: gameType, puzzle })
          .onConflict((conflict) => conflict.doNothing())
          .execute(),
    });
  }

  /**
   * A hard puzzle can take seconds to make, so a few are kept ready. With none left, one is composed on
   * the asker's share of the workers.
   */
  async practice(series: Series, requester: Requester): Promise<StoredPuzzle> {
    const puzzle = this.ready[nameOf(series)]?.shift() ?? (await this.makePuzzle(series, requester));
    // If the refill fails, the next player to ask has their own puzzle composed.
    this.refill(series).catch(() => undefined);
    return puzzle;
  }

  /** A puzzle of chess takes seconds to compose, so tomorrow's is made in the last hour of today. */
  async prepareTomorrow(): Promise<void> {
    const { calendar, now } = this.core;
    const today = calendar.span('daily', now());
    if (today.endsAt - now() <= HOUR) await this.daily.prepare(today, calendar.span('daily', today.endsAt));
  }

  private async refill(series: Series): Promise<void> {
    const name = nameOf(series);
    if (this.refilling.has(name)) return;
    this.refilling.add(name);
    const ready = (this.ready[name] ??= []);
    try {
      while (ready.length < KEPT_READY) ready.push(await this.makePuzzle(series, { owner: 'spare puzzles' }));
    } finally {
      this.refilling.delete(name);
    }
  }

  async makePuzzle({ gameType, kind }: Series, requester: Requester, id = newId()): Promise<StoredPuzzle> {
    const { bots, random } = this.core;
    const lengths = games[gameType].puzzles![kind === 'rated' ? 'medium' : kind];
    const puzzle = await bots.makePuzzle(gameType, pick(lengths, random), requester);
    return { id, gameType, ...puzzle };
  }
}
