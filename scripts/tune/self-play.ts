// Quick games of the engine against itself, for the positions in them.
import { Engine } from '../../src/games/chess/engine';
import { readFen } from '../../src/games/chess/fen';
import { factsOf } from '../../src/games/chess/notation';
import { isInCheck } from '../../src/games/chess/movement';
import { chess } from '../../src/games/chess/rules';
import { pick, seededRandom } from '../../src/games/random';
import type { Random } from '../../src/games/game';

const NODES = 3000;
const RANDOM_PLIES = 8;
/** A game is called once one side leads by this much. */
const DECISIVE = 900;

/** Both are White's: the search's score, and the game's result from 0 to 1. */
export type Sample = [fen: string, score: number, result: number];

/** Only its calm positions, since the evaluation is never asked about any other. */
function playGame(engine: Engine, random: Random): Sample[] {
  const calm: [string, number][] = [];
  let [position, result, level] = [chess.start(random), 0.5, 0];
  for (let ply = 0; !chess.outcome(position) && level < 12; ply++) {
    if (ply < RANDOM_PLIES) {
      position = chess.play(position, pick(chess.legalMoves(position), random));
      continue;
    }
    const { line, score } = engine.analyse(position, { nodes: NODES });
    const board = readFen(position.fen);
    const lead = board.turn === 0 ? score : -score;
    if (Math.abs(lead) > DECISIVE) {
      result = Number(lead > 0);
      break;
    }
    level = ply > 70 && Math.abs(lead) < 12 ? level + 1 : 0;
    const { taken, promotion } = factsOf(board, line[0]!);
    if (!taken && !promotion && !isInCheck(board) && board.quiet < 20) calm.push([position.fen, lead]);
    position = chess.play(position, line[0]!);
  }
  return calm.map(([fen, score]) => [fen, score, result]);
}

export function selfPlay(wasm: Uint8Array<ArrayBuffer>, games: number, seed: number): Sample[] {
  const [engine, random] = [new Engine(wasm), seededRandom(seed)];
  return Array.from({ length: games }, () => playGame(engine, random)).flat();
}
