// No two players in a tournament go by the same name.
import { nameKey } from '../../../protocol/fold-name';
import { HttpError } from '../../platform/errors';
import { numberedName } from '../../people';
import { rankedIn, memoize } from './tournament';
import type { Change, Entrant, Tournament } from './tournament';

type Naming = Pick<Entrant, 'name' | 'alias' | 'namesake'>;

const keyOf = memoize(({ name }: Entrant) => nameKey(name));

function firstFree(usualName: string, taken: ReadonlySet<string>): Naming {
  let namesake = 1;
  const key = nameKey(usualName);
  while (taken.has(namesake === 1 ? key : `${key}${namesake}`)) namesake++;
  return { name: numberedName(usualName, namesake), alias: null, namesake };
}

/** A typed name is refused if it is taken. A player's usual name gets the first free number instead. */
export function namingFor(
  tournament: Tournament,
  player: { id: string; name: string },
  typed: string | undefined,
): Naming {
  const taken = new Set(
    rankedIn(tournament).flatMap((other) => (other.id === player.id ? [] : [keyOf(other)])),
  );
  if (typed !== undefined && taken.has(nameKey(typed))) throw new HttpError('NAME_TAKEN');
  if (typed === undefined || typed === player.name) return firstFree(player.name, taken);
  return { name: typed, alias: typed, namesake: null };
}

const needsNumber = ({ name, alias, namesake }: Entrant): boolean =>
  name !== '' && alias === null && namesake === null;

/** Numbers the entrants whose usual name has changed since they entered, so that no two share a name. */
export function numberRenamed(tournament: Tournament): Change {
  const renamed = rankedIn(tournament).filter(needsNumber);
  if (renamed.length === 0) return {};
  const taken = new Set(rankedIn(tournament).flatMap((other) => (needsNumber(other) ? [] : [keyOf(other)])));
  const entrants = renamed
    .sort((a, b) => a.joinedAt - b.joinedAt || a.lot - b.lot)
    .map((entrant) => {
      const naming = firstFree(entrant.name, taken);
      taken.add(nameKey(naming.name));
      return { ...entrant, ...naming };
    });
  return { entrants };
}
