import connect4Bot from '../../src/games/connect4/bot';
import { facts } from '../../src/games/connect4/facts';
import { Oracle } from '../../src/games/connect4/oracle';
import { puzzleLine } from '../../src/games/connect4/puzzles';
import { connect4 } from '../../src/games/connect4/rules';
import type { Connect4Board } from '../../src/games/connect4/rules';
import { countPieces } from '../../src/games/grid';
import { positionsOf } from '../../src/games/moves';
import { pick, seededRandom } from '../../src/games/random';
import { winningMoves } from '../../src/games/tactics';
import { filesOf } from '../../src/server/platform/workers/game-files';
import type { Found } from './make-pools';

/** A board is searched for a win of each length with this chance, since short wins are far commoner than long ones. */
const CHANCES = { 6: 1, 5: 1, 4: 1, 3: 0.5, 2: 0.15, 1: 0.02 };
const MOST_DISCS = 28;
const KINDS = ['easy', 'medium', 'hard'] as const;

/** A longer win is harder, and so is each move of it that threatens nothing. So is a fuller board. */
function firstRating(start: Connect4Board, line: number[]): number {
  const boards = positionsOf(connect4, start, line);
  const hasChoice = (board: Connect4Board): boolean =>
    connect4.legalMoves(board).filter((col) => winningMoves(connect4, connect4.play(board, col)).length === 0)
      .length > 1;
  const quiet = boards.slice(0, -1).filter((board, ply) => ply % 2 === 1 && hasChoice(board)).length;
  return 450 + 250 * ((line.length - 1) / 2) + 160 * quiet + 10 * countPieces(start);
}

/** Two of the ladder's weaker opponents play each other, and the game's first puzzle is kept. */
export function connect4Finder(): (seed: number) => Found[] {
  const [oracle, bot] = [new Oracle(filesOf('connect4')), connect4Bot(filesOf('connect4'))];
  return (seed) => {
    const random = seededRandom(seed);
    const opponent = pick(['fennec', 'turtle'] as const, random);
    const opening: number[] = [];
    let board = connect4.start(random);
    while (opening.length <= MOST_DISCS && !connect4.outcome(board)) {
      for (const [length, chance] of Object.entries(CHANCES)) {
        const winIn = Number(length);
        const line = random() < chance && puzzleLine(oracle, board, winIn, random);
        const kind = KINDS.find((each) => facts.puzzles[each].some((moves) => moves === winIn));
        if (line) return [{ rating: firstRating(board, line), kind, opening, line }];
      }
      const move = bot.choose(board, { opponent, past: [], random, outOfTime: () => false })!;
      opening.push(move);
      board = connect4.play(board, move);
    }
    return [];
  };
}
