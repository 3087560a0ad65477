// This file counts the kinds of mistake in players' latest games, for their teacher.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { GAME_TYPES, games } from '../../../games';
import type { PupilProgress, Why } from '../../../protocol/http';
import { isAtLeast } from '../../../review/grades';
import type { MatchStore } from '../../matches';
import type { Core } from '../../platform/core';
import { explainAll } from '../reviews/explain';
import type { Reviews } from '../reviews/reviews';

const LATEST_GAMES = 10;
const REVIEWED_GAMES = GAME_TYPES.filter((type) => games[type].review);
/** One request reads at most this many games that it has not seen before. The next goes on from there. */
const NEW_GAMES_AT_ONCE = 400;

type Kind = PupilProgress['mistakes'][number]['kind'];
type Fault = { userId: string | undefined; kind: Kind };
type Counts = Pick<PupilProgress, 'mistakes' | 'reviewedGames'>;

function kindOf(why: Why | undefined): Kind {
  if (!why?.tactic || why.kind === 'missedWin') return why?.kind ?? 'lostGround';
  const { theme, isMissed } = why.tactic;
  if (!isMissed) return theme;
  return theme === 'hanging' ? 'missedCapture' : 'missedTactic';
}

export class CommonestMistakes {
  private readonly faultsByMatch = new LRUCache<string, Fault[]>({ max: 20_000 });

  constructor(
    private readonly core: Core,
    private readonly store: MatchStore,
    private readonly reviews: Reviews,
  ) {}

  /** It waits for no long review, and begins at most one. While `isWorking`, asking again will count more games. */
  async among(userIds: string[], askedBy: string): Promise<{ counts: Counts[]; isWorking: boolean }> {
    let [left, isWorking] = [NEW_GAMES_AT_ONCE, false];
    const counts: Counts[] = [];
    for (const userId of userIds) {
      await nextTurn();
      const known: Fault[][] = [];
      for (const id of await this.latestGamesOf(userId)) {
        if (!this.faultsByMatch.has(id) && left-- > 0) await this.study(id, isWorking ? null : askedBy);
        const faults = this.faultsByMatch.get(id);
        if (faults) known.push(faults.filter((fault) => fault.userId === userId));
        else isWorking = true;
      }
      const kinds = known.flat().map(({ kind }) => kind);
      const mistakes = [...new Set(kinds)]
        .map((kind) => ({ kind, count: kinds.filter((each) => each === kind).length }))
        .sort((a, b) => b.count - a.count);
      counts.push({ mistakes, reviewedGames: known.length });
    }
    return { counts, isWorking };
  }

  private async latestGamesOf(userId: string): Promise<string[]> {
    const rows = await this.core.db.read
      .selectFrom('results')
      .select('match_id')
      .where('user_id', '=', userId)
      .where('result', '!=', 'none')
      .where('game_type', 'in', REVIEWED_GAMES)
      .orderBy('finished_at', 'desc')
      .limit(LATEST_GAMES)
      .execute();
    return rows.map(({ match_id }) => match_id);
  }

  /** With nobody to ask for a new review, only a stored one is used. */
  private async study(id: string, askedBy: string | null): Promise<void> {
    await nextTurn();
    let judged = await this.reviews.stored(id);
    const match = (judged ?? askedBy) ? await this.store.read(id) : null;
    if (!match) return;
    if (!judged && askedBy) {
      const review = await this.reviews.of(match, askedBy);
      judged = 'moves' in review ? review.moves : undefined;
    }
    if (!judged) return;
    const faults = (await explainAll(match, judged)).moves
      .filter(({ grade }) => isAtLeast(grade, 'mistake'))
      .map(({ ply, why }): Fault => ({
        userId: match.players.find((_, seat) => seat === match.movers[ply])?.id,
        kind: kindOf(why),
      }));
    this.faultsByMatch.set(id, faults);
  }
}
