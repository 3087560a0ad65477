import { Engine } from '../../src/games/chess/engine';
import { fromOf, readFen, toOf } from '../../src/games/chess/fen';
import { boardsOf, exchangeOn, isMate, takenBy } from '../../src/games/chess/material';
import { isInCheck } from '../../src/games/chess/movement';
import { chess } from '../../src/games/chess/rules';
import { tacticsOfGame } from '../../src/games/chess/tactics';
import type { Refuted } from '../../src/games/chess/tactics';
import { themeOf } from '../../src/games/chess/themes';
import { seededRandom } from '../../src/games/random';
import { filesOf } from '../../src/server/platform/workers/game-files';
import type { Found } from './make-pools';

const EASY_BELOW = 1000;
const HARD_FROM = 1400;

/** A puzzle is harder for each move to be seen, and if its first move is quiet, a sacrifice, backward or long. */
function firstRating({ before, error, whole, asked, shown }: Refuted): number {
  const start = chess.play(before, error);
  const move = whole[0]!;
  const [board, after] = boardsOf(readFen(start.fen), [move]);
  const [from, to] = [fromOf(move), toOf(move)];
  const ranksForward = ((from >> 3) - (to >> 3)) * (board!.turn === 0 ? 1 : -1);
  const distance = Math.max(Math.abs(ranksForward), Math.abs((from % 8) - (to % 8)));
  const parts = [
    550,
    (420 * (shown - 1)) / 2,
    (100 * (asked - 1)) / 2,
    takenBy(board!, move) > 0 || isInCheck(board!) || isInCheck(after!) ? 0 : 200,
    exchangeOn(after!, to) - takenBy(board!, move) >= 2 ? 350 : 0,
    ranksForward < 0 ? 100 : 0,
    toOf(error) === to ? -100 : 0,
    15 * distance,
    5 * chess.legalMoves(start).length,
  ];
  return parts.reduce((sum, part) => sum + part);
}

/** A line that wins material is kept only if it has a theme, so that the player can be told what they found. */
export function entriesOf(refuted: Refuted): Found[] {
  const { before, error, whole, asked, shown } = refuted;
  const board = readFen(chess.play(before, error).fen);
  const mates = isMate(boardsOf(board, whole.slice(0, shown)).at(-1)!);
  const tactic = themeOf(board, whole);
  const theme =
    tactic && tactic.won !== 'p' && mates === (tactic.theme === 'backRank') ? tactic.theme : undefined;
  if (!mates && !theme) return [];
  const rating = firstRating(refuted);
  return [
    {
      rating,
      kind: rating < EASY_BELOW ? 'easy' : rating < HARD_FROM ? 'medium' : 'hard',
      from: before,
      opening: [error],
      line: whole.slice(0, asked),
      sequel: shown > asked ? whole.slice(asked, shown) : undefined,
      goal: mates ? undefined : 'material',
      theme,
    },
  ];
}

export function chessFinder(): (seed: number) => Found[] {
  const engine = new Engine(filesOf('chess'));
  return (seed) => tacticsOfGame(engine, seededRandom(seed)).flatMap(entriesOf);
}
