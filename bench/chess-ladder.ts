// `chess-ladder[=GAMES]`: plays the opponents below the owl against limited Stockfish, as far down as it can be set.
import { Engine } from '../src/games/chess/engine';
import { chess } from '../src/games/chess/rules';
import { moveOf } from '../src/games/chess/strengths';
import { OPPONENTS } from '../src/games/game';
import type { Opponent } from '../src/games/game';
import { replay } from '../src/games/moves';
import { winnerOf } from '../src/games/places';
import { seededRandom } from '../src/games/random';
import { filesOf } from '../src/server/platform/workers/game-files';
import { eloOf } from './chess/elo';
import { limitStrength, startUci } from './chess/uci-client';
import type { UciClient } from './chess/uci-client';

/** Stockfish cannot be set lower than this. */
const WEAKEST_STOCKFISH = 1350;
/** These take it about 0.06 s. A count of nodes, unlike a time, is the same on a busy machine. */
const STOCKFISH_NODES = 30_000;
const FIRST_GUESS = 2100;
const USUAL_STEP = 250;
/** A game that lasts this many half-moves counts as drawn. */
const LONGEST = 240;

type Player = (moves: string[]) => Promise<string>;

const engine = new Engine(filesOf('chess'));
const random = seededRandom(1);

const opponentPlayer =
  (opponent: Opponent): Player =>
  (moves) =>
    Promise.resolve(
      moveOf(engine, replay(chess, chess.start(random), moves), opponent, { random, outOfTime: () => false }),
    );

async function stockfishPlayer(stockfish: UciClient, elo: number): Promise<Player> {
  await limitStrength(stockfish, elo);
  return async (moves) => {
    const commands = [`position startpos moves ${moves.join(' ')}`, `go nodes ${STOCKFISH_NODES}`];
    return (await stockfish.ask(commands, 'bestmove')).split(' ')[1]!;
  };
}

/** Returns the first player's share of the points. They take White in every other game. */
async function scoreOf(player: Player, other: Player, games: number): Promise<number> {
  let points = 0;
  for (let game = 0; game < games; game++) {
    const seat = game % 2;
    const moves: string[] = [];
    let position = chess.start(random);
    while (!chess.outcome(position) && moves.length < LONGEST) {
      moves.push(await (chess.turn(position) === seat ? player : other)(moves));
      position = chess.play(position, moves.at(-1)!);
    }
    const outcome = chess.outcome(position);
    const winner = outcome && winnerOf(outcome);
    points += winner === null ? 0.5 : Number(winner === seat);
  }
  return points / games;
}

export default async function chessLadder(setting = '30'): Promise<void> {
  const games = Number(setting);
  const stockfish = startUci('stockfish');
  let guess = FIRST_GUESS;
  for (const opponent of OPPONENTS.slice(0, -1).reverse()) {
    if (guess < WEAKEST_STOCKFISH) break;
    const level = Math.round(guess / 50) * 50;
    const score = await scoreOf(opponentPlayer(opponent), await stockfishPlayer(stockfish, level), games);
    const rating = Math.round(level + eloOf(score));
    console.log(
      `  ${opponent}: ${Math.round(100 * score)}% against Stockfish at ${level}, so about ${rating}`,
    );
    guess = Math.min(rating, FIRST_GUESS + 2 * USUAL_STEP) - USUAL_STEP;
  }
  stockfish.quit();
}
