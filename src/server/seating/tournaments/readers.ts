// Most people are shown the same names. A player does not see those of people whom they have blocked, and a host
// still sees those of guests who have been erased.
import type { Standing, TournamentGame, TournamentView } from '../../../protocol/http';
import type { Core } from '../../platform/core';
import { blockersAmong, neutralNameIn } from '../../people';
import { keptNamesIn } from './kept-names';
import type { Tournament } from './tournament';

/** The names that one reader is shown in place of those that everyone else is, by player. */
export type OwnNames = ReadonlyMap<string, string>;

/** Has an entry only for those of these readers who are shown something of their own. */
export async function ownNamesFor(
  { db, now }: Core,
  { id, hostId, entrants, status }: Tournament,
  readerIds: string[],
): Promise<Map<string, OwnNames>> {
  const names = new Map<string, Map<string, string>>();
  if (status === 'finished' && readerIds.includes(hostId)) {
    const kept = await keptNamesIn(db.read, id, now());
    if (kept.length > 0) names.set(hostId, new Map(kept));
  }
  const players = readerIds.filter((readerId) => entrants.has(readerId));
  for (const [readerId, { language, blocked }] of await blockersAmong(db.read, players)) {
    for (const blockedId of [...blocked].filter((each) => entrants.get(each)?.name)) {
      const own = names.get(readerId) ?? new Map<string, string>();
      names.set(readerId, own.set(blockedId, neutralNameIn(language)));
    }
  }
  return names;
}

export function gameWithNames<Game extends TournamentGame>(game: Game, own: OwnNames): Game {
  const names = Object.entries(game.names).map(([color, name]) => [
    color,
    own.get(game.players[color] ?? '') ?? name,
  ]);
  return { ...game, names: Object.fromEntries(names) as Game['names'] };
}

export function viewWithNames<View extends Omit<TournamentView, 'you'>>(view: View, own?: OwnNames): View {
  if (!own) return view;
  const line = (standing: Standing): Standing => ({
    ...standing,
    name: own.get(standing.userId) ?? standing.name,
  });
  const game = <Game extends TournamentGame>(each: Game): Game => gameWithNames(each, own);
  return {
    ...view,
    standings: view.standings.map(line),
    games: view.games.map(game),
    walkovers: view.walkovers?.map(game),
    bracket: view.bracket?.map(game),
    boards: view.boards?.map(game),
  };
}
