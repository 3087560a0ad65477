import type { GameType } from '../../games/catalog';
import { CHANCE, boardOf, colorOf, seatsOf, seenBy } from '../../games/game';
import type { Game, Options, Outcome, Seat } from '../../games/game';
import { winnerOf } from '../../games/places';
import type { MatchState } from '../match/session';

export interface History {
  /** The start comes first, and then the position after each move. */
  positions: readonly unknown[];
  moves: readonly unknown[];
  version: number;
  takeBacks: number;
}

interface Setting {
  roomId: string;
  gameType: GameType;
  options?: Options;
  /** The state shows only this seat's secrets. With null it shows nobody's. */
  viewer: Seat | null;
  /** A game that was resigned has an outcome that its board does not show. */
  outcome: Outcome | null;
}

/** Describes a match that this browser keeps, as the server would describe it. */
export function browserState(
  game: Game,
  { positions, moves, ...counts }: History,
  { viewer, outcome, ...names }: Setting,
): MatchState {
  const whole = positions.at(-1);
  const winner = winnerOf(outcome) ?? null;
  const turn = game.turn(whole);
  const position = seenBy(game, whole, viewer);
  const myColor = colorOf(game, viewer ?? 0);
  const seats = seatsOf(game, whole);
  const nobody = Object.fromEntries(seats.map((seat) => [colorOf(game, seat), null]));
  return {
    ...names,
    ...counts,
    kind: 'practice',
    status: outcome ? 'finished' : 'playing',
    board: boardOf(game, position),
    position,
    startPosition: game.view ? undefined : positions[0],
    ply: moves.length,
    moves: moves.map((move) => (game.viewMove ? game.viewMove(move, viewer) : move)),
    movers: positions.slice(0, -1).map((each) => game.turn(each)),
    currentTurn: turn === CHANCE ? 'chance' : colorOf(game, turn),
    myColor,
    yourColor: myColor,
    opponentColor: colorOf(game, ((viewer ?? 0) + 1) % seats.length),
    places: outcome
      ? Object.fromEntries(outcome.places.map((place, seat) => [colorOf(game, seat), place]))
      : undefined,
    winner: winner === null ? null : colorOf(game, winner),
    winnerColor: winner === null ? null : colorOf(game, winner),
    winningPositions: outcome?.cells ?? [],
    reason: outcome && (winner === null ? 'draw' : 'line'),
    detail: outcome?.detail,
    underway: moves.length > 0,
    // It has no accounts, clocks or points.
    players: nobody,
    names: nobody,
    avatars: nobody,
    opponentId: null,
    level: null,
    clocks: null,
    turnLeft: null,
    away: {},
    award: null,
    rated: false,
  };
}
