// Most people see a match's players under the same names. A teacher sees a pupil's whole name, and someone who has
// blocked a player sees a neutral one.
import { blockersOf, namesTaughtBy, neutralNameIn, wholeNameByTeacher } from '../people';
import type { Blocker } from '../people';
import type { Runner, Sql } from '../storage/database';
import { hasSeat, idsNamedIn } from './match';
import type { Match, Player } from './match';

const pupilIdsIn = ({ players }: Match): string[] =>
  players.flatMap((player) => (player?.classId ? [player.id] : []));

/** Returns the same object if no player gets another name. */
function renamed<Shown extends Match>(match: Shown, nameOf: (player: Player) => string | undefined): Shown {
  if (!match.players.some((player) => player && nameOf(player))) return match;
  const players = match.players.map((player) => player && { ...player, name: nameOf(player) ?? player.name });
  return { ...match, players };
}

/** Returns the match as one of its players is shown it. This needs no query, since it is on the path of a move. */
export const shownTo = <Shown extends Match>(match: Shown, userId: string | null): Shown =>
  renamed(match, ({ knownAs }) => knownAs?.[userId ?? '']);

/** Notes each pupil's whole name for their teachers, if one of those may be playing. */
export async function knownToTeachers(runner: Runner, players: Match['players']): Promise<Match['players']> {
  if (!players.some((each) => each?.classId) || players.every((each) => !each || each.classId))
    return players;
  return Promise.all(
    players.map(async (player) =>
      player?.classId
        ? { ...player, knownAs: { ...player.knownAs, ...(await wholeNameByTeacher(runner, player.id)) } }
        : player,
    ),
  );
}

/** Returns the match as this user is shown it when they watch or replay it. Give `blockers` if they have been read. */
export async function namedFor<Shown extends Match>(
  sql: Sql,
  match: Shown,
  viewerId: string | null,
  blockers?: ReadonlyMap<string, Blocker>,
): Promise<Shown> {
  if (!viewerId) return match;
  const wholeNames = await namesTaughtBy(sql, viewerId, pupilIdsIn(match));
  // A player's own games keep the names that they were played under.
  const blocker = hasSeat(match, viewerId)
    ? undefined
    : (blockers ?? (await blockersOf(sql, idsNamedIn(match), viewerId))).get(viewerId);
  return renamed(
    shownTo(match, viewerId),
    ({ id, name }) =>
      wholeNames.get(id) ?? (name && blocker?.blocked.has(id) ? neutralNameIn(blocker.language) : undefined),
  );
}

/** A game's file is made to be passed on, so a pupil keeps their short name even in their teacher's copy. */
export async function namedInFile(sql: Sql, match: Match, readerId: string | null): Promise<Match> {
  const taught = await namesTaughtBy(sql, readerId, pupilIdsIn(match));
  const shown = await namedFor(sql, match, readerId);
  const players = match.players.map(
    (player, seat) => player && (taught.has(player.id) ? player : shown.players[seat]!),
  );
  return { ...match, players };
}
