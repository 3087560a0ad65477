import { CHANCE, boardOf, colorOf, seenBy } from '../../games/game';
import type { Game } from '../../games/game';
import { playThrough, replay } from '../../games/moves';
import { winnerOf } from '../../games/places';
import { deviceIdOf } from './device-id';
import type { DeviceChoice } from './device-id';
import type { MatchState } from './session';

/** What a tab stores of a match on this device. */
export interface SavedGame {
  /** It is missing until the game has been dealt. */
  start?: unknown;
  moves: unknown[];
  /** Each seat's wins before this game. */
  wins: number[];
}

export function winsAfter(game: Game, { start, moves, wins }: SavedGame): number[] {
  const outcome = start === undefined ? null : game.outcome(replay(game, start, moves));
  if (!outcome || winnerOf(outcome) === null) return wins;
  return wins.map((count, seat) => count + Number(outcome.places[seat] === 1));
}

/** Describes a game as the server would to whoever is to move. While chance moves, nobody's secrets are shown. */
export function deviceState(
  game: Game,
  choice: DeviceChoice,
  saved: SavedGame,
  counts: Pick<MatchState, 'version' | 'takeBacks'>,
): MatchState {
  const { position: whole, moves, movers } = playThrough(game, saved.start, saved.moves);
  const outcome = game.outcome(whole);
  const winner = winnerOf(outcome) ?? null;
  const turn = game.turn(whole);
  const viewer = turn === CHANCE ? null : turn;
  const position = seenBy(game, whole, viewer);
  const myColor = colorOf(game, viewer ?? 0);
  const nobody = Object.fromEntries(game.colors.map((color) => [color, null]));
  return {
    ...choice,
    ...counts,
    sharedDevice: { wins: winsAfter(game, saved) },
    roomId: deviceIdOf(choice),
    kind: 'practice',
    status: outcome ? 'finished' : 'playing',
    board: boardOf(game, position),
    position,
    startPosition: game.view ? undefined : saved.start,
    ply: moves.length,
    moves: moves.map((move) => (game.viewMove ? game.viewMove(move, viewer) : move)),
    movers,
    currentTurn: viewer === null ? 'chance' : myColor,
    myColor,
    yourColor: myColor,
    opponentColor: colorOf(game, ((viewer ?? 0) + 1) % game.colors.length),
    places: outcome
      ? Object.fromEntries(outcome.places.map((place, seat) => [colorOf(game, seat), place]))
      : undefined,
    winner: winner === null ? null : colorOf(game, winner),
    winnerColor: winner === null ? null : colorOf(game, winner),
    winningPositions: outcome?.cells ?? [],
    reason: outcome && (winner === null ? 'draw' : 'line'),
    underway: moves.length > 0,
    // It has no accounts, computer, clocks or points.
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
