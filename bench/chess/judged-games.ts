// The games that a review is measured on, with Stockfish's opinion of every position. Both are kept outside the
// repository, so a second run costs nothing.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import chessBot from '../../src/games/chess/bot';
import { chess } from '../../src/games/chess/rules';
import type { ChessPosition } from '../../src/games/chess/rules';
import { duel } from '../../src/games/duel';
import type { Opponent } from '../../src/games/game';
import { positionsOf, usualStart } from '../../src/games/moves';
import { pick, seededRandom, shuffled } from '../../src/games/random';
import { filesOf } from '../../src/server/platform/workers/game-files';
import { filesIn } from './data';
import { startUci } from './uci-client';
import type { UciClient } from './uci-client';
import { extractGames } from './yardsticks';

/** The sets share no game. `from` and `to` are places in the shuffled list of real games. */
const SETS = { tuning: { from: 100, to: 125, seed: 1 }, trial: { from: 0, to: 100, seed: 2027 } };
const WEAK: Opponent[] = ['chick', 'cat', 'fennec', 'turtle'];
const PLIES = { fewest: 20, most: 160 };
/** Every position gets the first search. Both sides of a move that seems to cost this much get the second. */
const NODES = { first: 16_000, second: 100_000 };
const SUSPECT = 0.15;
const CACHE = join(tmpdir(), 'dorak-judged-games');

export type SetName = keyof typeof SETS;

interface Opinion {
  /** The lead is in hundredths of a pawn, for the side to move. */
  lead: number;
  best?: string;
}

export interface JudgedGame {
  players: 'strong' | 'weak';
  moves: string[];
  /** There is an opinion of the start, and of the position after each move. */
  opinions: Opinion[];
}

/** This is lichess's curve of winning chances, from -1 to 1. */
const chancesAt = (lead: number): number => 2 / (1 + Math.exp(-0.00368208 * lead)) - 1;

/** Returns the winning chances that a move gave away, in Stockfish's opinion. Its own choice gives away nothing. */
export function costAt({ moves, opinions }: JudgedGame, ply: number): number {
  const [before, after] = [opinions[ply]!, opinions[ply + 1]!];
  return before.best === moves[ply] ? 0 : chancesAt(before.lead) - chancesAt(-after.lead);
}

function cached<T>(name: string, make: () => T | Promise<T>): Promise<T> {
  const file = join(CACHE, `${name}.json`);
  if (existsSync(file)) return Promise.resolve(JSON.parse(readFileSync(file, 'utf8')) as T);
  mkdirSync(CACHE, { recursive: true });
  return Promise.resolve(make()).then((made) => {
    writeFileSync(file, JSON.stringify(made));
    return made;
  });
}

/** Cuts a game where the site would have ended it, such as at a repetition that nobody claimed. */
function playable(moves: string[]): string[] {
  const kept = moves.slice(0, PLIES.most);
  const end = positionsOf(chess, usualStart(chess), kept).findIndex((position) => chess.outcome(position));
  return end < 0 ? kept : kept.slice(0, end);
}

function realGames(folder: string | undefined): string[][] {
  const games = filesIn(folder, 'pgn', '.pgn')
    .flatMap(extractGames)
    .filter(({ tags, moves }) => !tags.FEN && moves.length >= PLIES.fewest);
  const distinct = [...new Set(games.map(({ moves }) => moves.join(' ')))].sort();
  return shuffled(distinct, seededRandom(1)).map((moves) => moves.split(' '));
}

function weakGame(seed: number): string[] {
  const random = seededRandom(seed);
  const pair = [pick(WEAK, random), pick(WEAK, random)];
  return duel(chess, chessBot(filesOf('chess')), pair, random).moves as string[];
}

async function judge(
  stockfish: UciClient,
  players: JudgedGame['players'],
  moves: string[],
): Promise<JudgedGame> {
  const positions: ChessPosition[] = positionsOf(chess, usualStart(chess), moves);
  const game: JudgedGame = { players, moves, opinions: [] };
  async function opinionAt(ply: number, nodes: number): Promise<Opinion> {
    const outcome = chess.outcome(positions[ply]!);
    if (outcome) return { lead: outcome.detail === 'checkmate' ? -10_000 : 0 };
    const commands = [`position startpos moves ${moves.slice(0, ply).join(' ')}`, `go nodes ${nodes}`];
    const best = (await stockfish.ask(commands, 'bestmove')).split(' ')[1];
    return { lead: stockfish.lead, best };
  }

  await stockfish.ask(['ucinewgame', 'isready'], 'readyok');
  for (let ply = moves.length; ply >= 0; ply--) game.opinions[ply] = await opinionAt(ply, NODES.first);
  const searchedAgain = new Set<number>();
  for (;;) {
    const suspects = [...moves.keys()].filter((ply) => costAt(game, ply) >= SUSPECT);
    const ply = suspects.flatMap((each) => [each, each + 1]).findLast((each) => !searchedAgain.has(each));
    if (ply === undefined) return game;
    searchedAgain.add(ply);
    game.opinions[ply] = await opinionAt(ply, NODES.second);
  }
}

export async function judgedGames(folder: string | undefined, set: SetName): Promise<JudgedGame[]> {
  const { from, to, seed } = SETS[set];
  const strong = await cached(`${set}-real`, () => realGames(folder).slice(from, to));
  const stockfish = startUci('stockfish');
  const games: JudgedGame[] = [];
  for (const [index, moves] of strong.entries()) {
    games.push(
      await cached(`${set}-strong-${index}`, () => judge(stockfish, 'strong', playable(moves))),
      await cached(`${set}-weak-${index}`, () =>
        judge(stockfish, 'weak', playable(weakGame(1000 * seed + index))),
      ),
    );
  }
  stockfish.quit();
  return games;
}
