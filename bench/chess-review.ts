// `chess-review=FOLDER[,tuning]`: how far the review of chess agrees with Stockfish. It uses the 200 games of the trial,
// or the 50 others that the review was tuned on.
import chessBot from '../src/games/chess/bot';
import { chess } from '../src/games/chess/rules';
import type { ChessPosition } from '../src/games/chess/rules';
import { positionsOf, usualStart } from '../src/games/moves';
import type { JudgedMove } from '../src/protocol/http';
import { reviewByEstimate } from '../src/review/survey';
import { filesOf } from '../src/server/platform/workers/game-files';
import { agreementOf } from './chess/agreement';
import { judgedGames } from './chess/judged-games';

/** Each game gets a new engine, so that no review learns from another. */
export function reviewOf(moves: string[]): Promise<JudgedMove[]> {
  const bot = chessBot(filesOf('chess'));
  const survey = (positions: readonly unknown[], nodes: number) =>
    Promise.resolve(bot.survey!(positions as ChessPosition[], nodes));
  const positions = positionsOf(chess, usualStart(chess), moves);
  return reviewByEstimate(chess, { survey }, { positions, moves }, () => undefined);
}

export default async function chessReview(setting = ''): Promise<void> {
  const [folder, set] = setting.split(',');
  const games = await judgedGames(folder, set === 'tuning' ? set : 'trial');
  const reviews: JudgedMove[][] = [];
  for (const { moves } of games) reviews.push(await reviewOf(moves));
  console.table(agreementOf(games, reviews));
}
