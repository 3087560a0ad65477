// This file defines a tournament. Its standings are never stored, because they follow from its games.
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
  /**
   * A number is the winner's seat. `none` is a loss for both, and `void` means that the game was still on
   * when the tournament ended.
   */
  result: z.literal([0, 1, 'draw', 'none', 'void']),
  /** At least one player never moved. */
  isForfeit: z.boolean(),
  /** The seat that had more time left. With equal times it is the second seat. */
  quicker: z.optional(z.literal([0, 1])),
  at: z.number(),
});
export type Ending = z.output<typeof endingSchema>;

export interface Pairing {
  table: number;
  /** The first player moves first. A pairing with no second player is a bye. */
  players: readonly [string, string | null];
}

export interface Game extends Pairing {
  /** The game's index in the tournament's list. */
  number: number;
  round: number;
  matchId: string | null;
  ending: Ending | null;
}

export interface Entrant {
  id: string;
  /** The name shown here. It follows from the player's usual name, `alias`, `namesake` and `isExpelled`. */
  name: string;
  /** A name that the player typed for this tournament. */
  alias: string | null;
  /** The number that tells the player from others with the same usual name. */
  namesake: number | null;
  /**
   * The host removed the player. A player removed by a suspension instead gets their name back when it ends.
   */
  isExpelled: boolean;
  avatar: AvatarName;
  status: Standing['status'];
  /** A random number drawn on entry. It sets the player's place in a bracket or schedule, and orders ties. */
  lot: number;
  place: number | null;
  joinedAt: number;
  /** The player's games, oldest first. */
  games: readonly Game[];
}

/** A tournament is never changed in place, so anything worked out from one can be cached against it. */
export interface Tournament {
  id: string;
  hostId: string;
  groupId: string | null;
  name: string;
  plan: Plan;
  isListed: boolean;
  /** The next round cannot be paired. In a finished tournament, this is why it ended. */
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

/** A change holds new field values, and the entrants and games that are new or altered. */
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
      if (isNew) own.push(game);
      else own[own.findLastIndex(({ number }) => number === game.number)] = game;
      ownGames.set(id, own);
    }
  }
  for (const [id, own] of ownGames) entrants.set(id, { ...entrants.get(id)!, games: own });
  return { ...before, ...fields, entrants, games };
}

/** Caches a function's result for each object that it is called with. */
export function memoize<Key extends object, Value>(workOut: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, workOut(key));
    return known.get(key)!;
  };
}

export const isActive = ({ status }: Entrant): boolean => status === 'active';
export const hasGone = ({ status }: Entrant): boolean => status === 'left' || status === 'removed';
export const isPaused = (entrant: Entrant): boolean => !isActive(entrant) && !hasGone(entrant);

/** Says whether the entrant has a row in the standings. */
export const isRanked = (entrant: Entrant): boolean =>
  entrant.status !== 'removed' && (entrant.status !== 'left' || entrant.games.length > 0);

export const rankedIn = memoize(({ entrants }: Tournament) => [...entrants.values()].filter(isRanked));

const withoutEnding = memoize((games: Tournament['games']) => games.filter(({ ending }) => !ending));
export const gamesOn = ({ games }: Tournament): Game[] => withoutEnding(games);

export const isPlaying = ({ games }: Entrant): boolean => games.at(-1)?.ending === null;

export const seatIn = ({ players }: Pairing, id: string): Seat => (players[0] === id ? 0 : 1);
export const opponentIn = ({ players }: Pairing, id: string): string | null =>
  players[players[0] === id ? 1 : 0];
export const isBye = ({ players }: Pairing): boolean => players[1] === null;

/** Returns null for a game that is still on or does not count. */
export function outcomeFor(game: Game, id: string): 'win' | 'draw' | 'loss' | null {
  const result = game.ending?.result ?? 'void';
  if (result === 'void') return null;
  if (result === 'draw') return 'draw';
  return result === seatIn(game, id) ? 'win' : 'loss';
}
