// `chess-ladder[=GAMES]`: estimates the rating of each opponent but the owl, from games against limited Stockfish.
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

/** Stockfish cannot be set lower than this. An opponent far below it is measured against the one above. */
const WEAKEST_STOCKFISH = 1350;
const FIRST_GUESS = 2100;
const USUAL_STEP = 250;
/** A game that lasts this many half-moves counts as drawn. */
const LONGEST = 300;

type Player = (moves: string[]) => Promise<string>;

const engine = new Engine(filesOf('chess'));
const random = seededRandom(1);

const opponentPlayer =
  (opponent: Opponent): Player =>
  (moves) =>
    Promise.resolve(
      moveOf(engine, replay(chess, chess.start(random), moves), opponent, { random, outOfTime: () => false }),
    );

/** Limited Stockfish 15.1 settles on its move at a depth that follows from its rating, so it need search no deeper. */
async function stockfishPlayer(stockfish: UciClient, elo: number): Promise<Player> {
  await limitStrength(stockfish, elo);
  const depth = 1 + Math.floor(((elo - 1346.6) / 143.4) ** (1 / 0.806));
  return async (moves) =>
    (
      await stockfish.ask([`position startpos moves ${moves.join(' ')}`, `go depth ${depth}`], 'bestmove')
    ).split(' ')[1]!;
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

export default async function chessLadder(setting = '100'): Promise<void> {
  const games = Number(setting);
  const stockfish = startUci('stockfish');
  let above = { opponent: OPPONENTS.at(-1)!, rating: FIRST_GUESS + USUAL_STEP };
  for (const opponent of OPPONENTS.slice(0, -1).reverse()) {
    const isOutOfReach = above.rating < WEAKEST_STOCKFISH;
    const level = Math.max(WEAKEST_STOCKFISH, Math.round((above.rating - USUAL_STEP) / 50) * 50);
    const other = isOutOfReach ? opponentPlayer(above.opponent) : await stockfishPlayer(stockfish, level);
    const score = await scoreOf(opponentPlayer(opponent), other, games);
    const rating = Math.round((isOutOfReach ? above.rating : level) + eloOf(score));
    const against = isOutOfReach ? `the ${above.opponent}` : `Stockfish at ${level}`;
    console.log(`  ${opponent}: ${Math.round(100 * score)}% against ${against}, so about ${rating}`);
    above = { opponent, rating };
  }
  stockfish.quit();
}
