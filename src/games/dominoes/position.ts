import type { Seat } from '../game';
import type { End, Tile } from './tiles';

export interface Placement {
  tile: Tile;
  end: End;
}

/** A tile is null to anyone who may not see it. */
export type Held = Tile | null;

/** A player who cannot place a tile has one of these moves made for them. */
export type Miss = 'draw' | 'pass';

/** The last two kinds are the moves of chance. */
export type DominoMove =
  Placement | Miss | { deal: readonly (readonly Held[])[] } | { to: Seat; drawn: Held };

/** The whole table has seen this happen. A miss shows that the player held neither of the `ends`. */
export type Event = ({ seat: Seat } & Placement) | { seat: Seat; miss: Miss; ends: Tile };

export interface Player {
  tiles: readonly Held[];
  /** Partners have the same score. */
  score: number;
}

export interface HandResult {
  /** This player leads the next hand. It is null if a blocked hand is tied. */
  winner: Seat | null;
  points: number;
  isBlocked: boolean;
}

export interface DominoPosition {
  goal: number;
  /** This counts the hands that have been dealt. */
  round: number;
  players: readonly Player[];
  line: readonly Tile[];
  ends: Tile | null;
  /** This counts the tiles that are left to draw. They have no order until chance picks one. */
  stock: number;
  /** It is this seat's turn, although chance may have to deal or draw for it first. */
  player: Seat;
  /** This says what has to happen next, unless the player is to place a tile. */
  due: Miss | 'deal' | 'tile' | null;
  /** This lists what has happened in the current hand. */
  log: readonly Event[];
  /** It is set from the end of a hand until the next deal, and meanwhile every player's tiles are on show. */
  result: HandResult | null;
}

/** The rules take a whole position as a view that has no seat. */
export interface DominoView extends DominoPosition {
  /** This is the seat that sees the view, or null for a watcher. */
  seat?: Seat | null;
  hand?: readonly Tile[];
}

/** Lists those of a seat's tiles that can be seen. */
export const tilesOf = ({ players }: DominoPosition, seat: Seat): Tile[] =>
  players[seat]!.tiles.filter((tile) => tile !== null);

/** Four play as partners who sit opposite. */
export const teamOf = (seats: number, seat: Seat): number => (seats === 4 ? seat % 2 : seat);
