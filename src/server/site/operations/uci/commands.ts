// Reads the arguments of the Universal Chess Interface's commands.
import { chess } from '../../../../games/chess/rules';
import type { ChessPosition } from '../../../../games/chess/rules';
import { setUp } from '../../../../games/chess/set-up';
import { START, readFen } from '../../../../games/chess/fen';
import { movesOf } from '../../../../games/chess/movement';

/** Left over for the answer to reach the other program. */
const LAG = 15;
/** With no number of moves to go, the clock is shared out as if for this many. */
const MOVES_AHEAD = 28;

/** The position, or what is wrong with it. Play may go on past a draw, which under UCI is the other program's to call. */
export function readPosition(words: readonly string[]): ChessPosition | string {
  const movesAt = words.includes('moves') ? words.indexOf('moves') : words.length;
  let position = setUp(words[0] === 'startpos' ? START : words.slice(1, movesAt).join(' '));
  if (!position) return 'that is not startpos, nor the FEN of a position that can be played from';
  for (const move of words.slice(movesAt + 1)) {
    if (!movesOf(readFen(position.fen)).includes(move.toLowerCase()))
      return `${move} is not a legal move there`;
    position = chess.play(position, move.toLowerCase());
  }
  return position;
}

export interface Go {
  depth?: number;
  nodes?: number;
  /** In milliseconds: when no new depth is begun, and when the search ends. */
  enough: number;
  most: number;
  /** The move is held back until `stop`. */
  isEndless: boolean;
}

export function readGo(words: readonly string[], position: ChessPosition): Go {
  function number(name: string): number | undefined {
    const value = words.includes(name) ? Number(words[words.indexOf(name) + 1]) : NaN;
    return Number.isNaN(value) ? undefined : value;
  }
  const side = 'wb'[chess.turn(position)]!;
  const [clock = Infinity, increment = 0] = [number(`${side}time`), number(`${side}inc`)];
  const share = clock / (number('movestogo') || MOVES_AHEAD) + increment * 0.75;
  const mate = number('mate');
  const depth = number('depth') ?? (mate && 2 * mate + 8);
  return {
    depth: depth === undefined ? depth : Math.max(1, depth),
    nodes: number('nodes'),
    enough: share * 0.6,
    most: Math.min(number('movetime') ?? Infinity, 3 * share, clock * 0.7 - LAG),
    isEndless: words.includes('infinite'),
  };
}
