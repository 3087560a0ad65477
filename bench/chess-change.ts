// `chess-change=FOLDER[,ELO]`: a sequential test of this build's engine against the one in FOLDER, which is a copy of
// an earlier `dist/games/chess`. It plays until it can say whether the change gains ELO, or gains nothing.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Engine } from '../src/games/chess/engine';
import { chess } from '../src/games/chess/rules';
import type { ChessPosition } from '../src/games/chess/rules';
import { winnerOf } from '../src/games/places';
import { pick, seededRandom } from '../src/games/random';
import { filesOf } from '../src/server/platform/workers/game-files';
import { eloOf, scoreAt } from './chess/elo';

/** This is processor time, so that other work on the machine favours neither side. */
const MOVE_MS = 10;
const OPENING = { plies: 6, mostLead: 100 };
const DECIDED = { lead: 500, plies: 4 };
const DRAWN = { lead: 15, plies: 12, fromPly: 60 };
/** At these bounds on the log-likelihood ratio, each kind of wrong verdict has a chance of 5%. */
const BOUND = Math.log(0.95 / 0.05);
const FEWEST_PAIRS = 20;

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Returns White's score. */
function playGame(engines: Engine[], start: ChessPosition): number {
  for (const engine of engines) engine.forget();
  const leads: number[] = [];
  for (let position = start; ;) {
    const outcome = chess.outcome(position);
    if (outcome) return 1 - (winnerOf(outcome) ?? 0.5);
    const mover = chess.turn(position);
    const endsAt = processorMs() + MOVE_MS;
    const { line, score } = engines[mover]!.analyse(position, { outOfTime: () => processorMs() > endsAt });
    leads.push(mover === 0 ? score : -score);
    for (const sign of [1, -1])
      if (
        leads.length >= DECIDED.plies &&
        leads.slice(-DECIDED.plies).every((lead) => sign * lead >= DECIDED.lead)
      )
        return (sign + 1) / 2;
    if (
      leads.length >= DRAWN.fromPly &&
      leads.slice(-DRAWN.plies).every((lead) => Math.abs(lead) <= DRAWN.lead)
    )
      return 0.5;
    position = chess.play(position, line[0]!);
  }
}

function levelOpening(engine: Engine, random: () => number): ChessPosition {
  for (;;) {
    let position = chess.start(random);
    for (let ply = 0; ply < OPENING.plies && !chess.outcome(position); ply++)
      position = chess.play(position, pick(chess.legalMoves(position), random));
    if (
      !chess.outcome(position) &&
      Math.abs(engine.analyse(position, { depth: 5 }).score) <= OPENING.mostLead
    )
      return position;
  }
}

export default function chessChange(setting = ''): void {
  const [folder = '', gain = '30'] = setting.split(',');
  const changed = new Engine(filesOf('chess'));
  const earlier = new Engine((name) => readFileSync(join(folder, name)));
  const random = seededRandom(Date.now());
  const hoped = scoreAt(Number(gain));
  // Each opening is played from both sides, and the pair counts as one trial.
  const pairs: number[] = [];
  for (;;) {
    const start = levelOpening(earlier, random);
    pairs.push((playGame([changed, earlier], start) + 1 - playGame([earlier, changed], start)) / 2);
    const mean = pairs.reduce((sum, score) => sum + score) / pairs.length;
    const variance = pairs.reduce((sum, score) => sum + (score - mean) ** 2, 0) / pairs.length;
    const ratio = (pairs.length * (hoped - 0.5) * (2 * mean - 0.5 - hoped)) / (2 * variance);
    const tally = `${2 * pairs.length} games, ${(100 * mean).toFixed(1)}%, ${eloOf(mean).toFixed(0)} Elo, ratio ${ratio.toFixed(2)}`;
    if (pairs.length % 10 === 0) console.log(`  ${tally}`);
    if (pairs.length >= FEWEST_PAIRS && Math.abs(ratio) >= BOUND) {
      console.log(`${ratio > 0 ? 'Keep' : 'Drop'} the change: ${tally}`);
      return;
    }
  }
}
