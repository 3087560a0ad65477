// Quick games of the engine against itself, for the positions in them.
import { Engine } from '../../src/games/chess/engine';
import { readFen } from '../../src/games/chess/fen';
import { factsOf } from '../../src/games/chess/notation';
import { isInCheck } from '../../src/games/chess/movement';
import { chess } from '../../src/games/chess/rules';
import { pick, seededRandom } from '../../src/games/random';
import type { Random } from '../../src/games/game';

/** A search ends with the depth that takes it past this. Many games teach more than deep ones. */
const NODES = 1200;
const RANDOM_PLIES = 8;
/** A game is called once one side leads by this much. */
const DECISIVE = 800;
/** An opening that leaves one side this far ahead teaches little. */
const LOPSIDED = 220;

/** The lead at which the odds of winning are e to 1. */
export const SCALE = 170;
/** How much of a position's label comes from the next one's. A result alone is too noisy, and a search alone too like the evaluation. */
const FORESIGHT = 0.93;

export const chance = (lead: number): number => 1 / (1 + Math.exp(-lead / SCALE));

/** With White's chances in it, from 0 to 1. */
export type Sample = [fen: string, label: number];

/** Each label blends the searches that followed, the nearest most, and at last the result. */
export function labelled(scores: readonly [fen: string, lead: number][], result: number): Sample[] {
  let label = result;
  return scores
    .toReversed()
    .map(([fen, lead]) => [fen, (label = FORESIGHT * label + (1 - FORESIGHT) * chance(lead))]);
}

/** Only its calm positions, since the evaluation is never asked about any other. */
function playGame(engine: Engine, random: Random): Sample[] {
  const calm: [string, number][] = [];
  let [position, result, level] = [chess.start(random), 0.5, 0];
  for (let ply = 0; !chess.outcome(position) && level < 12; ply++) {
    if (ply < RANDOM_PLIES) {
      position = chess.play(position, pick(chess.legalMoves(position), random));
      continue;
    }
    const { line, score } = engine.analyse(position, { onDepth: ({ nodes }) => nodes > NODES });
    const board = readFen(position.fen);
    const lead = board.turn === 0 ? score : -score;
    if (ply === RANDOM_PLIES && Math.abs(lead) > LOPSIDED) return playGame(engine, random);
    if (Math.abs(lead) > DECISIVE) {
      result = Number(lead > 0);
      break;
    }
    level = ply > 70 && Math.abs(lead) < 12 ? level + 1 : 0;
    const { taken, promotion } = factsOf(board, line[0]!);
    if (!taken && !promotion && !isInCheck(board) && board.quiet < 20) calm.push([position.fen, lead]);
    position = chess.play(position, line[0]!);
  }
  return labelled(calm, result);
}

export function selfPlay(wasm: Uint8Array<ArrayBuffer>, games: number, seed: number): Sample[] {
  const [engine, random] = [new Engine(wasm), seededRandom(seed)];
  return Array.from({ length: games }, () => playGame(engine, random)).flat();
}
