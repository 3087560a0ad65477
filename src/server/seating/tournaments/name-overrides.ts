// Most people see the same names in a tournament, with three exceptions. A player does not see the names of people
// whom they have blocked, a host still sees the names of guests who have been erased, and a teacher sees whole names.
import type { Standing, TournamentGame, TournamentView } from '../../../protocol/http';
import type { Core } from '../../platform/core';
import { blockersAmong, neutralNameIn, pupilNamesIn } from '../../people';
import type { GroupAsSeen } from './in-group';
import { keptNamesIn } from './kept-names';
import type { Tournament } from './tournament';

/** Maps a player's id to the name that one viewer sees in place of the public one. */
export type NameOverrides = ReadonlyMap<string, string>;

/** Returns the overrides by viewer. A viewer who sees only the public names has no entry. */
export async function nameOverridesFor(
  { db, now }: Core,
  { id, hostId, groupId, entrants, status }: Tournament,
  viewerIds: string[],
  groups: ReadonlyMap<string, GroupAsSeen>,
): Promise<Map<string, NameOverrides>> {
  const names = new Map<string, Map<string, string>>();
  if (status === 'finished' && viewerIds.includes(hostId)) {
    const kept = await keptNamesIn(db.read, id, now());
    if (kept.length > 0) names.set(hostId, new Map(kept));
  }
  const players = viewerIds.filter((viewerId) => entrants.has(viewerId) || groups.has(viewerId));
  for (const [viewerId, { language, blocked }] of await blockersAmong(db.read, players)) {
    for (const blockedId of [...blocked].filter((each) => entrants.get(each)?.name)) {
      const overrides = names.get(viewerId) ?? new Map<string, string>();
      names.set(viewerId, overrides.set(blockedId, neutralNameIn(language)));
    }
  }
  const teachers = [...groups].filter(([, { kind, isOwner }]) => kind === 'class' && isOwner);
  const pupils = groupId && teachers.length > 0 ? await pupilNamesIn(db.read, groupId) : [];
  for (const [teacherId] of teachers)
    names.set(teacherId, new Map([...(names.get(teacherId) ?? []), ...pupils]));
  return names;
}

export function gameWithNames<Game extends TournamentGame>(game: Game, overrides: NameOverrides): Game {
  const names = Object.entries(game.names).map(([color, name]) => [
    color,
    overrides.get(game.players[color] ?? '') ?? name,
  ]);
  return { ...game, names: Object.fromEntries(names) as Game['names'] };
}

export function viewWithNames<View extends Omit<TournamentView, 'you'>>(
  view: View,
  overrides?: NameOverrides,
): View {
  if (!overrides) return view;
  const line = (standing: Standing): Standing => ({
    ...standing,
    name: overrides.get(standing.userId) ?? standing.name,
  });
  const game = <Game extends TournamentGame>(each: Game): Game => gameWithNames(each, overrides);
  return {
    ...view,
    standings: view.standings.map(line),
    games: view.games.map(game),
    walkovers: view.walkovers?.map(game),
    bracket: view.bracket?.map(game),
    boards: view.boards?.map(game),
  };
}
