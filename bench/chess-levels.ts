// Each chess level against the one below, and easy against a script that stands in for a child who knows the moves.
import type { Bot } from '../src/games/bot';
import { readFen } from '../src/games/chess/fen';
import { factsOf } from '../src/games/chess/notation';
import { chess } from '../src/games/chess/rules';
import type { ChessPosition } from '../src/games/chess/rules';
import { series } from '../src/games/duel';
import type { Level, Random } from '../src/games/game';
import { pick, seededRandom } from '../src/games/random';
import { loadBot } from './bots';

const WORTH: Record<string, number> = { p: 1, n: 3, b: 3, r: 5, q: 9, k: 0 };
/** About 100,000 positions a move, a third of what the expert reaches on an idle server. */
const PATIENCE = 100;

/** It mates in one, takes what it can, and looks whether the piece it moves could be taken. It sees no threat. */
function beginnerMove(position: ChessPosition, random: Random): string {
  const board = readFen(position.fen);
  const moves = chess.legalMoves(position);
  const gains = moves.map((move) => {
    const { kind, to, taken, promotion, threat } = factsOf(board, move);
    const after = chess.play(position, move);
    if (chess.outcome(after)) return threat === 'mate' ? 100 : -100;
    const isExposed = chess.legalMoves(after).some((reply) => reply.slice(2, 4) === to);
    const won = (WORTH[taken ?? ''] ?? 0) + (WORTH[promotion ?? ''] ?? 0) + (threat ? 0.5 : 0);
    return won - (isExposed ? WORTH[promotion ?? kind]! : 0);
  });
  return pick(
    moves.filter((_, at) => gains[at] === Math.max(...gains)),
    random,
  );
}

export default async function chessLevels(): Promise<void> {
  const bot = await loadBot('chess');
  const asBeginner: Bot = {
    choose: (position, thinking) =>
      thinking.level === 'easy'
        ? bot.choose(position, thinking)
        : beginnerMove(position as ChessPosition, thinking.random),
  };
  const row = (players: Bot, levels: [Level, Level], games: number): object => {
    const { won, drawn, lost } = series(chess, players, levels, games, seededRandom(1), PATIENCE);
    return { won, drawn, lost, '%': (100 * (won + drawn / 2)) / games };
  };
  console.table({
    'beginner against easy': row(asBeginner, ['medium', 'easy'], 200),
    'medium against easy': row(bot, ['medium', 'easy'], 200),
    'hard against medium': row(bot, ['hard', 'medium'], 200),
    'expert against hard': row(bot, ['expert', 'hard'], 40),
  });
}
