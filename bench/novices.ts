// Scripts that stand in for a child who knows the rules play the chick, at chess and at Connect 4.
import type { Bot } from '../src/games/bot';
import { readFen } from '../src/games/chess/fen';
import { factsOf } from '../src/games/chess/notation';
import { chess } from '../src/games/chess/rules';
import type { ChessPosition } from '../src/games/chess/rules';
import { connect4 } from '../src/games/connect4/rules';
import type { Connect4Board } from '../src/games/connect4/rules';
import { LADDER_TRIAL, scoreOf, series } from '../src/games/duel';
import type { Game, Random } from '../src/games/game';
import { pick, seededRandom } from '../src/games/random';
import { safestMoves, winningMoves } from '../src/games/tactics';
import { loadBot } from './bots';

const WORTH: Record<string, number> = { p: 1, n: 3, b: 3, r: 5, q: 9, k: 0 };

/** It mates in one, takes what it can, and looks whether the piece it moves could be taken. It sees no threat. */
function chessMove(position: ChessPosition, random: Random): string {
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

/** It takes a win, and sees a threat half of the time. Otherwise it plays in or beside a column where it has a disc. */
function connect4Move(board: Connect4Board, random: Random): number {
  const isAlert = winningMoves(connect4, board).length > 0 || random() < 0.5;
  const moves = isAlert ? safestMoves(connect4, board) : connect4.legalMoves(board);
  const color = connect4.colors[connect4.turn(board)];
  const near = moves.filter((col) =>
    board.some((row) => [-1, 0, 1].some((step) => row[col + step] === color)),
  );
  return pick(near.length > 0 ? near : moves, random);
}

/** The script takes the cat's seat. */
function againstChick<P>(game: Game, bot: Bot, script: (position: P, random: Random) => unknown): object {
  const players: Bot = {
    choose: (position, thinking) =>
      thinking.opponent === 'chick' ? bot.choose(position, thinking) : script(position as P, thinking.random),
  };
  const { games, seed } = LADDER_TRIAL;
  const { won, drawn, lost } = series(game, players, ['cat', 'chick'], games, seededRandom(seed));
  return { won, drawn, lost, '%': scoreOf({ won, drawn, lost }) };
}

export default async function novices(): Promise<void> {
  console.table({
    chess: againstChick(chess, await loadBot('chess'), chessMove),
    connect4: againstChick(connect4, await loadBot('connect4'), connect4Move),
  });
}
