// `stockfish=ELO[,GAMES[,BOARDS]]`: `dorak uci` against Stockfish at that `UCI_Elo`, with 0.2 s a move each. Each
// board needs a core. Every run has new openings, so runs can be added up.
import { availableParallelism } from 'node:os';
import { Engine } from '../src/games/chess/engine';
import { chess } from '../src/games/chess/rules';
import { replay } from '../src/games/moves';
import { winnerOf } from '../src/games/places';
import { seededRandom } from '../src/games/random';
import { filesOf } from '../src/server/platform/workers/game-files';
import { openingOf } from './chess/openings';
import { bestMove, limitStrength, startDorak, startUci } from './chess/uci-client';
import type { UciClient } from './chess/uci-client';

const MOVE_MS = 200;
const OPENING_PLIES = 6;
/** A game is played out, unless both engines see the same side this far ahead for so many half-moves running. */
const DECIDED = { lead: 700, plies: 6 };

async function playGame(players: UciClient[], opening: string[]): Promise<UciClient | null> {
  for (const player of players) await player.ask(['ucinewgame', 'isready'], 'readyok');
  const moves = [...opening];
  let agreed = 0;
  for (let position = replay(chess, chess.start(Math.random), moves); ;) {
    const outcome = chess.outcome(position);
    if (outcome) {
      const winner = winnerOf(outcome);
      return winner === null ? null : players[winner]!;
    }
    const move = await bestMove(players[chess.turn(position)]!, `startpos moves ${moves.join(' ')}`, MOVE_MS);
    if (!chess.findMove!(position, move)) throw new Error(`${move} is not legal in ${position.fen}`);
    position = chess.play(position, move);
    moves.push(move);
    const [behind, ahead] = players.toSorted((a, b) => a.lead - b.lead);
    agreed = ahead!.lead >= DECIDED.lead && behind!.lead <= -DECIDED.lead ? agreed + 1 : 0;
    if (agreed >= DECIDED.plies) return ahead!;
  }
}

export default async function stockfish(setting = '2400'): Promise<void> {
  const [elo = 2400, games = 400, boards = availableParallelism()] = setting.split(',').map(Number);
  const [engine, random] = [new Engine(filesOf('chess')), seededRandom(Date.now())];
  // Each opening is played from both sides.
  const left = Array.from({ length: games / 2 }, () => openingOf(engine, OPENING_PLIES, random)).flatMap(
    (opening) => [true, false].map((isWhite) => ({ opening, isWhite })),
  );
  const tally = { won: 0, drawn: 0, lost: 0 };
  async function board(): Promise<void> {
    const [ours, theirs] = [startDorak(), startUci('stockfish')];
    await limitStrength(theirs, elo);
    for (let game; (game = left.shift());) {
      const winner = await playGame(game.isWhite ? [ours, theirs] : [theirs, ours], game.opening);
      tally[winner === ours ? 'won' : winner ? 'lost' : 'drawn']++;
      console.log(`  ${Object.values(tally).join('–')}`);
    }
    for (const engine of [ours, theirs]) engine.quit();
  }
  await Promise.all(Array.from({ length: boards }, board));
  console.table([{ elo, ...tally, '%': (100 * (tally.won + tally.drawn / 2)) / games }]);
}
