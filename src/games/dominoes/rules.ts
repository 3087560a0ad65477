// Draw dominoes for two, and block dominoes for three, or for four as partners. docs/rules.md states the rules.
import { CHANCE, tableSizeOf } from '../game';
import type { Game, Outcome, Random, Seat } from '../game';
import { placesByScore } from '../places';
import { pick, shuffled } from '../random';
import { facts } from './facts';
import { teamOf, tilesOf } from './position';
import type { DominoMove, DominoPosition, DominoView, Held, Miss, Placement, Player } from './position';
import { scoreHand } from './scoring';
import {
  ENDS,
  endsOf,
  handSizeFor,
  highestOf,
  indexOf,
  isSame,
  joined,
  pipsIn,
  setFor,
  sorted,
} from './tiles';
import type { Tile } from './tiles';

/** The tiles stay turned up for this many milliseconds at the end of a hand. */
const RESULT_PAUSE = 5000;
/** A draw or a pass waits this long, so that the table can follow it. */
const MISS_PAUSE = 600;

const seatsIn = ({ players }: DominoPosition): Seat[] => players.map((_, seat) => seat);
const standing = ({ players }: DominoPosition): Outcome['places'] =>
  placesByScore(players.map(({ score }) => score));

const outcome = (view: DominoView): Outcome | null =>
  view.players.some(({ score }) => score >= view.goal) ? { places: standing(view), cells: [] } : null;

export const canPlace = (position: DominoPosition, seat: Seat): boolean =>
  tilesOf(position, seat).some((tile) => position.ends?.some((open) => tile.includes(open)) ?? true);

/** Finds who holds the tile that must lead the first hand. */
export function firstLeader(position: DominoPosition): Seat {
  const hands = seatsIn(position).map((seat) => tilesOf(position, seat));
  const highest = highestOf(hands.flat());
  return hands.findIndex((hand) => hand.includes(highest));
}

/** The list is empty in the view of anyone but the player, unless they have to draw or pass. */
function legalMoves(view: DominoView): DominoMove[] {
  const { due, ends, round } = view;
  if (due) return due === 'draw' || due === 'pass' ? [due] : [];
  const hand = tilesOf(view, view.player);
  if (ends)
    return hand.flatMap((tile) =>
      ENDS.filter((end) => tile.includes(ends[end])).map((end) => ({ tile, end })),
    );
  const leads = round === 1 && hand.length > 0 ? [highestOf(hand)] : hand;
  return leads.map((tile) => ({ tile, end: 0 }));
}

export const isPlacement = (move: DominoMove | undefined): move is Placement =>
  typeof move === 'object' && 'tile' in move;

/** A tile may be written either way round, and a lead may name either end. */
function findMove(view: DominoView, wanted: unknown): DominoMove | undefined {
  const { tile, end } = (wanted ?? {}) as { tile?: unknown; end?: unknown };
  const isWellFormed = Array.isArray(tile) && tile.length === 2 && (end === 0 || end === 1);
  return legalMoves(view).find((move) => {
    if (!isPlacement(move)) return move === wanted;
    if (!isWellFormed || (view.ends && move.end !== end)) return false;
    const [high, low] = move.tile;
    return (tile[0] === high && tile[1] === low) || (tile[0] === low && tile[1] === high);
  });
}

function chanceMove(position: DominoPosition, random: Random): DominoMove {
  const seats = position.players.length;
  if (position.due === 'deal') {
    const [tiles, size] = [shuffled(setFor(seats), random), handSizeFor(seats)];
    return { deal: seatsIn(position).map(() => sorted(tiles.splice(0, size))) };
  }
  return { to: position.player, drawn: pick(unseenIn(position), random) };
}

/** Lists the tiles that are neither in the line nor seen in a hand. In a whole position they are the stock. */
export function unseenIn(view: DominoView): Tile[] {
  const seen = new Set([...view.line, ...seatsIn(view).flatMap((seat) => tilesOf(view, seat))].map(indexOf));
  return setFor(view.players.length).filter((tile) => !seen.has(indexOf(tile)));
}

const withTiles = (position: DominoPosition, tiles: readonly Held[]): readonly Player[] =>
  position.players.with(position.player, { ...position.players[position.player]!, tiles });

function endHand(position: DominoPosition, out: Seat | null): DominoPosition {
  const seats = position.players.length;
  const result = scoreHand(
    seatsIn(position).map((seat) => pipsIn(tilesOf(position, seat))),
    out,
  );
  const hasWon = (seat: Seat): boolean =>
    result.winner !== null && teamOf(seats, seat) === teamOf(seats, result.winner);
  const players = position.players.map((each, seat) =>
    hasWon(seat) ? { ...each, score: each.score + result.points } : each,
  );
  // After a tie, the same player leads again.
  return { ...position, players, result, due: 'deal', player: result.winner ?? position.log[0]!.seat };
}

/** Gives the turn to a seat. A hand that nobody can go on with ends at once, without a round of passes. */
function turnTo(position: DominoPosition, player: Seat): DominoPosition {
  if (canPlace(position, player)) return { ...position, player, due: null };
  if (position.stock > 0) return { ...position, player, due: 'draw' };
  const isBlocked = !seatsIn(position).some((seat) => canPlace(position, seat));
  return isBlocked ? endHand(position, null) : { ...position, player, due: 'pass' };
}

const nextSeat = ({ player, players }: DominoPosition): Seat => (player + 1) % players.length;

const deal = (position: DominoPosition, hands: readonly (readonly Held[])[]): DominoPosition => ({
  ...position,
  round: position.round + 1,
  players: position.players.map(({ score }, seat) => ({ tiles: hands[seat]!, score })),
  line: [],
  ends: null,
  stock: setFor(hands.length).length - hands.flat().length,
  due: null,
  log: [],
  result: null,
});

function place(position: DominoPosition, { tile, end }: Placement): DominoPosition {
  const seat = position.player;
  const { tiles } = position.players[seat]!;
  const played = tiles.findIndex((held) => held === null || isSame(held, tile));
  const line = joined(position.line, tile, end);
  const log = [...position.log, { seat, tile, end }];
  const players = withTiles(position, tiles.toSpliced(played, 1));
  return { ...position, players, line, ends: endsOf(line), log };
}

function draw(position: DominoPosition, drawn: Held): DominoPosition {
  const { player, players, stock } = position;
  const tiles = drawn ? sorted([...tilesOf(position, player), drawn]) : [...players[player]!.tiles, null];
  return { ...position, players: withTiles(position, tiles), stock: stock - 1 };
}

/** This is the half of a move that needs no secrets, so it also works on a view. */
function moveTiles(position: DominoPosition, move: DominoMove): DominoPosition {
  if (typeof move === 'string')
    return {
      ...position,
      log: [...position.log, { seat: position.player, miss: move, ends: position.ends! }],
    };
  if ('tile' in move) return place(position, move);
  return 'deal' in move ? deal(position, move.deal) : draw(position, move.drawn);
}

function play(position: DominoPosition, move: DominoMove): DominoPosition {
  const next = moveTiles(position, move);
  if (move === 'draw') return { ...next, due: 'tile' };
  if (move === 'pass') return turnTo(next, nextSeat(next));
  if ('deal' in move) return next.round === 1 ? { ...next, player: firstLeader(next) } : next;
  if ('drawn' in move) return turnTo(next, move.to);
  return tilesOf(next, next.player).length === 0 ? endHand(next, next.player) : turnTo(next, nextSeat(next));
}

/** What happens next depends on the hidden tiles, and at the end of a hand they are all turned up. */
const shownBy = ({ player, due, result, players }: DominoPosition): Partial<DominoPosition> =>
  result ? { player, due, result, players } : { player, due };

const faceDown = (tiles: readonly Held[]): Held[] => tiles.map(() => null);

function view(position: DominoPosition, seat: Seat | null): DominoView {
  const players = position.players.map((each, owner) =>
    owner === seat || position.result ? each : { ...each, tiles: faceDown(each.tiles) },
  );
  return { ...position, players, seat, hand: seat === null ? [] : tilesOf(position, seat) };
}

function viewMove(move: DominoMove, seat: Seat | null): DominoMove {
  if (typeof move === 'string' || 'tile' in move) return move;
  if ('deal' in move)
    return { deal: move.deal.map((tiles, owner) => (owner === seat ? tiles : faceDown(tiles))) };
  return move.to === seat ? move : { to: move.to, drawn: null };
}

const forcedMove = ({ due }: DominoView): Miss | undefined =>
  due === 'draw' || due === 'pass' ? due : undefined;

export const dominoes: Game<DominoPosition, DominoMove, DominoView> = {
  ...facts,
  hasHands: true,
  viewKeepsPast: true,
  start: (_random, _favoured, options) => ({
    goal: Number(options?.goal ?? facts.options.goal[0]),
    round: 0,
    players: Array.from({ length: tableSizeOf(facts, options) }, () => ({ tiles: [], score: 0 })),
    line: [],
    ends: null,
    stock: 0,
    player: 0,
    due: 'deal',
    log: [],
    result: null,
  }),
  seatCount: ({ players }) => players.length,
  teams: (start) => seatsIn(start).map((seat) => teamOf(start.players.length, seat)),
  turn: ({ due, player }) => (due === 'deal' || due === 'tile' ? CHANCE : player),
  seatOnShow: ({ due, player }) => (due === 'deal' ? CHANCE : player),
  legalMoves,
  findMove,
  chanceMove,
  forcedMove,
  play,
  outcome,
  standing,
  view,
  viewMove,
  shownBy,
  playOnView: (seen, move, shown) =>
    view({ ...moveTiles(seen, move), ...(shown as Partial<DominoPosition>) }, seen.seat ?? null),
  pause: (shown) => (shown.result && !outcome(shown) ? RESULT_PAUSE : forcedMove(shown) ? MISS_PAUSE : 0),
  board: ({ line }) => line,
};
