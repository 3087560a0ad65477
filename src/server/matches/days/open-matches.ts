// These queries read a player's matches over days from their rows alone, so that none has to be played through.
import type { GameType } from '../../../games';
import { LIMITS } from '../../../protocol/constants';
import type { RoomKind, RoomStatus } from '../../../protocol/room';
import { Refusal } from '../../platform/errors';
import type { Runner } from '../../storage/database';
import { statement } from '../../storage/statement';
import { readTerms } from '../rows';
import type { Terms } from '../stored';

export interface OpenMatch {
  id: string;
  gameType: GameType;
  source: RoomKind;
  status: RoomStatus;
  terms: Terms;
}

const readOpen = statement((sql, { userId }: { userId: string }) =>
  sql
    .selectFrom('seats')
    .innerJoin('matches', 'matches.id', 'match_id')
    .select(['id', 'game_type as gameType', 'kind as source', 'status', 'terms'])
    .where('user_id', '=', userId)
    .where('slot', 'like', 'days:%'),
);

export async function matchesOverDays(runner: Runner, userId: string): Promise<OpenMatch[]> {
  const rows = await runner.run(readOpen, { userId });
  return rows.map((row) => ({ ...row, terms: readTerms(row.terms) }));
}

const countSearches = (open: OpenMatch[]): number =>
  open.filter(({ source, status }) => source === 'random' && status === 'waiting').length;

/** An invite counts as a game, because anyone may take it up at any time. */
export const hasRoomForGame = (open: OpenMatch[]): boolean =>
  open.length - countSearches(open) < LIMITS.gamesOverDays;

export function requireRoomForGame(open: OpenMatch[]): void {
  if (!hasRoomForGame(open)) throw new Refusal('too_many_games');
}

export function requireRoomForSearch(open: OpenMatch[]): void {
  if (countSearches(open) >= LIMITS.searchesOverDays) throw new Refusal('too_many_searches');
}
