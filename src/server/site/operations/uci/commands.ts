// These functions read the arguments of the Universal Chess Interface's commands.
import { chess } from '../../../../games/chess/rules';
import type { ChessPosition } from '../../../../games/chess/rules';
import { setUp } from '../../../../games/chess/set-up';
import { START, readFen } from '../../../../games/chess/fen';
import { movesOf } from '../../../../games/chess/movement';

/** This many milliseconds are kept back for the answer to reach the other program. */
const LAG = 15;
/** Without `movestogo`, the clock is shared out as if this many moves remained. */
const MOVES_AHEAD = 28;

/**
 * Returns the position, or a message that says what is wrong with it. Play may go on past a draw, because
 * under UCI the other program calls it.
 */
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
  /** After this many milliseconds no new depth is begun. */
  softLimit: number;
  /** After this many milliseconds the search ends. */
  hardLimit: number;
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
    softLimit: share * 0.6,
    hardLimit: Math.min(number('movetime') ?? Infinity, 3 * share, clock * 0.7 - LAG),
    isEndless: words.includes('infinite'),
  };
}
