// What a tournament is. Its standings are never stored: they follow from its games.
import * as z from 'zod/mini';
import { GAME_TYPES } from '../../../games/catalog';
import type { Seat } from '../../../games/game';
import type { AvatarName } from '../../../protocol/avatars';
import type { Standing, TournamentView } from '../../../protocol/http';
import { gameOptions } from '../../../protocol/room';
import { FORMATS } from '../../../protocol/tournaments';
import { clockSchema } from '../../matches';

export const planSchema = z.object({
  gameType: z.enum(GAME_TYPES),
  options: z.optional(gameOptions),
  clock: clockSchema,
  format: z.enum(FORMATS),
  minutes: z.optional(z.number()),
  rounds: z.optional(z.number()),
});
export type Plan = z.output<typeof planSchema>;

export const endingSchema = z.object({
  /** The winner's seat. `none` is a loss for both, and `void` was still on when the tournament ended. */
  result: z.literal([0, 1, 'draw', 'none', 'void']),
  /** Somebody never moved. */
  isForfeit: z.boolean(),
  /** Who had more time left; the second to move, if neither. */
  quicker: z.optional(z.literal([0, 1])),
  at: z.number(),
});
export type Ending = z.output<typeof endingSchema>;

export interface Pairing {
  table: number;
  /** The first moves first. With no second it is a bye. */
  players: readonly [string, string | null];
}

export interface Game extends Pairing {
  /** Its index in the tournament's list. */
  number: number;
  round: number;
  matchId: string | null;
  ending: Ending | null;
}

export interface Entrant {
  id: string;
  /** What they are called here, which follows from their usual name and the next three. */
  name: string;
  alias: string | null;
  namesake: number | null;
  /** The host removed them. Someone who was removed by a suspension gets their name back when it ends. */
  isExpelled: boolean;
  avatar: AvatarName;
  status: Standing['status'];
  /** Drawn on entry. It gives their place in a bracket or a schedule, and orders those who tie. */
  lot: number;
  place: number | null;
  joinedAt: number;
  /** Oldest first. */
  games: readonly Game[];
}

/** Never changed in place, so whatever is worked out from one can be kept with it. */
export interface Tournament {
  id: string;
  hostId: string;
  name: string;
  plan: Plan;
  isListed: boolean;
  /** The next round cannot be paired. If it has finished, that is why. */
  isStalled: boolean;
  status: TournamentView['status'];
  round: number;
  version: number;
  startsAt: number | null;
  pausedAt: number | null;
  endsAt: number;
  entrants: ReadonlyMap<string, Entrant>;
  games: readonly Game[];
}

/** New fields, and the entrants and games that are new or altered. */
export interface Change extends Partial<
  Pick<Tournament, 'status' | 'round' | 'pausedAt' | 'endsAt' | 'isStalled'>
> {
  entrants?: Omit<Entrant, 'games'>[];
  games?: Game[];
}

export function applyChange(
  before: Tournament,
  { entrants: entered = [], games: played = [], ...fields }: Change,
): Tournament {
  const entrants = new Map(before.entrants);
  for (const entrant of entered)
    entrants.set(entrant.id, { ...entrant, games: entrants.get(entrant.id)?.games ?? [] });

  const games = played.length > 0 ? [...before.games] : (before.games as Game[]);
  const ownGames = new Map<string, Game[]>();
  for (const game of played.toSorted((a, b) => a.number - b.number)) {
    games[game.number] = game;
    for (const id of game.players) {
      if (id === null) continue;
      const own = ownGames.get(id) ?? [...entrants.get(id)!.games];
      const isNew = game.number > (own.at(-1)?.number ?? -1);
      own[isNew ? own.length : own.findLastIndex(({ number }) => number === game.number)] = game;
      ownGames.set(id, own);
    }
  }
  for (const [id, own] of ownGames) entrants.set(id, { ...entrants.get(id)!, games: own });
  return { ...before, ...fields, entrants, games };
}

/** Works a value out once for each object that it is asked about. */
export function remembered<Key extends object, Value>(workOut: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, workOut(key));
    return known.get(key)!;
  };
}

export const isActive = ({ status }: Entrant): boolean => status === 'active';
export const hasGone = ({ status }: Entrant): boolean => status === 'left' || status === 'removed';
export const isPaused = (entrant: Entrant): boolean => !isActive(entrant) && !hasGone(entrant);

/** Whether they have a line in the standings. */
export const isRanked = (entrant: Entrant): boolean =>
  entrant.status !== 'removed' && (entrant.status !== 'left' || entrant.games.length > 0);

export const rankedIn = remembered(({ entrants }: Tournament) => [...entrants.values()].filter(isRanked));

const withoutEnding = remembered((games: Tournament['games']) => games.filter(({ ending }) => !ending));
export const gamesOn = ({ games }: Tournament): Game[] => withoutEnding(games);

export const isPlaying = ({ games }: Entrant): boolean => games.at(-1)?.ending === null;

export const seatIn = ({ players }: Pairing, id: string): Seat => (players[0] === id ? 0 : 1);
export const opponentIn = ({ players }: Pairing, id: string): string | null =>
  players[players[0] === id ? 1 : 0];
export const isBye = ({ players }: Pairing): boolean => players[1] === null;

/** Null for a game that is on, or does not count. */
export function outcomeFor(game: Game, id: string): 'win' | 'draw' | 'loss' | null {
  const result = game.ending?.result ?? 'void';
  if (result === 'void') return null;
  return result === 'draw' ? 'draw' : result === seatIn(game, id) ? 'win' : 'loss';
}
