import { createInterface } from 'node:readline';
import { keyOf } from '../../../games/connect4/keys';
import { connect4 } from '../../../games/connect4/rules';
import type { Connect4Board } from '../../../games/connect4/rules';
import { Solver } from '../../../games/connect4/solver';
import { filesOf } from '../../platform/workers/game-files';

/** Returns the board after these moves, or a message that says what is wrong with them. */
function readMoves(moves: string): Connect4Board | string {
  let board = connect4.start(Math.random);
  for (const [index, digit] of [...moves].entries()) {
    const move = `move ${index + 1}`;
    if (!/^[1-7]$/.test(digit)) return `${move} is not a column from 1 to 7`;
    if (!connect4.legalMoves(board).includes(Number(digit) - 1))
      return `${move} is in column ${digit}, which is full`;
    board = connect4.play(board, Number(digit) - 1);
    if (connect4.outcome(board)) return `${move} ends the game, so there is nothing to solve`;
  }
  return board;
}

/**
 * Answers each line of standard input as it comes. A bad line is reported and skipped, and makes the result
 * false.
 */
export async function solveLines(): Promise<boolean> {
  const solver = new Solver(filesOf('connect4')('assembly.wasm'));
  // A reader such as `head` may close the pipe early, which is not an error.
  process.stdout.on('error', () => process.exit());
  let lineNumber = 0;
  let wereAllGood = true;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    lineNumber++;
    // A score after the moves is ignored, so that a file of answers can be fed back in.
    const moves = line.trim().replace(/\s+-?(1?\d|2[01])$/, '');
    if (moves === '') continue;
    const board = readMoves(moves);
    if (typeof board === 'string') {
      console.error(`dorak: line ${lineNumber}: ${board}.`);
      wereAllGood = false;
    } else {
      console.log(`${moves} ${solver.score(keyOf(board))}`);
    }
  }
  return wereAllGood;
}
