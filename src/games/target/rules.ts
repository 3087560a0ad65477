// Each of three players is dealt a secret target. A die is rolled for each in turn, and they keep it or skip it.
// Whoever ends nearest to their own target wins. With `partners`, red and green play together against yellow.
import { CHANCE, firstSeats } from '../game';
import type { Game, Outcome, Seat } from '../game';
import { placesByScore } from '../places';
import { pick } from '../random';
import { facts } from './facts';

export const DIE = [1, 2, 3, 4, 5, 6];
const TARGETS = [5, 6, 7, 8, 9, 10];
const SEATS = firstSeats(facts.colors.length);

/** The first two kinds are the moves of chance. A dealt `target` is null to all but the seat that it is dealt to. */
export type TargetMove = { to: Seat; target: number | null } | { roll: number } | 'keep' | 'skip';

export interface TargetView {
  rounds: number;
  teams: readonly number[];
  /** These are the targets dealt so far, by seat. Another seat's target is null until the game is over. */
  targets: readonly (number | null)[];
  totals: readonly number[];
  turnsTaken: number;
  /** This roll is waiting to be kept or skipped. */
  roll: number | null;
}

export interface TargetPosition extends TargetView {
  targets: readonly number[];
}

export const playerOf = ({ turnsTaken }: TargetView): Seat => turnsTaken % SEATS.length;
export const roundsLeft = ({ rounds, turnsTaken }: TargetView): number =>
  rounds - Math.floor(turnsTaken / SEATS.length);

function outcome(view: TargetView): Outcome | null {
  if (roundsLeft(view) > 0) return null;
  const { targets, totals, teams } = view;
  const missOf = (seat: Seat): number => Math.abs(targets[seat]! - totals[seat]!);
  const bestOfTeam = (team: number): number =>
    Math.min(...SEATS.filter((seat) => teams[seat] === team).map(missOf));
  return { places: placesByScore(teams.map((team) => -bestOfTeam(team))), cells: [] };
}

/** Nobody may skip their first roll. */
function legalMoves(view: TargetView): TargetMove[] {
  if (view.roll === null) return [];
  return view.totals[playerOf(view)] === 0 ? ['keep'] : ['keep', 'skip'];
}

function play(position: TargetPosition, move: TargetMove): TargetPosition {
  const { targets, totals, turnsTaken, roll } = position;
  if (typeof move === 'object')
    return 'roll' in move
      ? { ...position, roll: move.roll }
      : { ...position, targets: [...targets, move.target!] };
  const seat = playerOf(position);
  const total = totals[seat]! + (move === 'keep' ? roll! : 0);
  return { ...position, totals: totals.with(seat, total), turnsTaken: turnsTaken + 1, roll: null };
}

export const target: Game<TargetPosition, TargetMove, TargetView> = {
  ...facts,
  start: (_random, _favoured, options) => ({
    rounds: Number(options?.rounds ?? 3),
    teams: options?.partners ? [0, 1, 0] : SEATS,
    targets: [],
    totals: SEATS.map(() => 0),
    turnsTaken: 0,
    roll: null,
  }),
  teams: ({ teams }) => teams,
  turn: (view) => (view.roll === null ? CHANCE : playerOf(view)),
  chanceMove: ({ targets }, random) =>
    targets.length < SEATS.length
      ? { to: targets.length, target: pick(TARGETS, random) }
      : { roll: pick(DIE, random) },
  legalMoves,
  forcedMove: (view) => (legalMoves(view).length === 1 ? 'keep' : undefined),
  play,
  outcome,
  view: (position, seat) =>
    roundsLeft(position) === 0
      ? position
      : { ...position, targets: position.targets.map((each, owner) => (owner === seat ? each : null)) },
  viewMove: (move, seat) =>
    typeof move === 'object' && 'to' in move && move.to !== seat ? { ...move, target: null } : move,
  board: ({ totals }) => totals,
};
