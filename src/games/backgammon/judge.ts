// The judge ranks the plays of a roll, and says how lucky the roll was. The bots and the coach both ask it.
import type { ReadFile } from '../bot';
import { otherSeat } from '../game';
import type { Seat } from '../game';
import { FACES } from '../random';
import { canLeaveBearingOff } from './bear-off';
import { Engine, weightsFileOf } from './engine';
import type { Prospects } from './engine';
import { HOME, OFF, pipsOf } from './position';
import type { BackgammonPosition, Dice, Play, Variant } from './position';
import { moverBoard } from './rules';
import { sizeOf, stakesFor } from './stakes';
import { afterSteps, boardFor, hasContact, isSameBoard, turned } from './steps';
import type { Board } from './steps';
import { turnsWith } from './turns';

/** The equity is the mover's, on a scale where a plain win is 1 and a plain loss is -1. */
export interface RankedPlay extends Prospects {
  move: Play;
  board: Board;
}

export interface Effort {
  plies: 0 | 1 | 2;
  /** This play is searched as deeply as the leading ones, so that it can be compared with them. */
  include?: Play;
  /** The second ply may judge about this many boards. */
  work?: number;
  outOfTime?: () => boolean;
}

/** A ply is spent on at most `most` plays, which must be within `margin` of the best so far. */
const FILTERS = [
  { most: 8, margin: 0.16 },
  { most: 5, margin: 0.06 },
];
/** In a race each pip towards home adds this much, so that a game which is decided is still played sensibly. */
const PROGRESS_WORTH = 0.0002;
const USUAL_WORK = 40_000;
const ROLLS = FACES.flatMap((high) => FACES.filter((low) => low <= high).map((low): Dice => [high, low]));

const byEquity = (a: Prospects, b: Prospects): number => b.equity - a.equity;

const pipsToHome = ({ own }: Board): number => pipsOf(own.slice(HOME));

/** With nothing in the way, it is all but always right to bear off as many checkers as the dice allow. */
function sensibleOf(start: Board, plays: RankedPlay[]): RankedPlay[] {
  if (!canLeaveBearingOff(start)) return plays;
  const most = Math.max(...plays.map(({ board }) => board.own[OFF]!));
  return plays.filter(({ board }) => board.own[OFF] === most);
}

export class Judge {
  private readonly engines = new Map<Variant, Engine>();

  constructor(private readonly read: ReadFile) {}

  /** Lists every legal play of the dice, the best first. The same question always gets the same answer. */
  rank(position: BackgammonPosition, { plies, include, work = USUAL_WORK, outOfTime }: Effort): RankedPlay[] {
    const start = moverBoard(position);
    const engine = this.engineFor(position);
    const judge = this.judgeOfPlays(position);
    const plays = Array.from(turnsWith(start, position.dice!), ({ steps, board }) => ({
      move: { steps },
      board,
      ...judge(board, 0),
    })).sort(byEquity);
    const included = include && afterSteps(start, include.steps);
    const kept = plays.filter(({ board }) => included && isSameBoard(board, included));

    let searched = sensibleOf(start, plays);
    let affordable = Infinity;
    for (const [ply, { most, margin }] of FILTERS.slice(0, plies).entries()) {
      const leaders = searched.filter(({ equity }) => equity >= searched[0]!.equity - margin);
      const chosen = [...new Set([leaders[0]!, ...kept, ...leaders])].slice(0, Math.min(most, affordable));
      if (chosen.length < 2) break;
      const deeper: Prospects[] = [];
      const spent = engine.workOf(() => {
        for (const { board } of chosen) if (!outOfTime?.()) deeper.push(judge(board, ply + 1));
      });
      if (deeper.length < 2) break;
      searched = deeper.map((prospects, at) => Object.assign(chosen[at]!, prospects)).sort(byEquity);
      // Each ply costs as much as the one before for every roll.
      affordable = Math.floor((work * deeper.length) / (spent * ROLLS.length));
    }

    // A play that was dropped early must not outrank the winner of the deeper search.
    const [best] = searched as [RankedPlay];
    const others = plays.filter((play) => play !== best);
    return [
      best,
      ...others.map((play) => ({ ...play, equity: Math.min(play.equity, best.equity) })).sort(byEquity),
    ];
  }

  /** Returns how much better the dice are for the mover than an average roll. */
  luck(position: BackgammonPosition): number {
    const worthOf = this.judgeOfRolls(position, position.seat!);
    const total = ROLLS.reduce((sum, roll) => sum + (roll[0] === roll[1] ? 1 : 2) * worthOf(roll), 0);
    return worthOf(position.dice!) - total / FACES.length ** 2;
  }

  /** An opening roll is never a double, and is as likely to be the other side's. */
  openingLuck(position: BackgammonPosition): number {
    const own = this.judgeOfRolls(position, position.seat!);
    const other = this.judgeOfRolls(position, otherSeat(position.seat!));
    const openings = ROLLS.filter(([high, low]) => high !== low);
    const total = openings.reduce((sum, roll) => sum + own(roll) - other(roll), 0);
    return own(position.dice!) - total / (2 * openings.length);
  }

  private judgeOfPlays(position: BackgammonPosition): (played: Board, plies: number) => Prospects {
    const engine = this.engineFor(position);
    const stakes = stakesFor(position, otherSeat(position.seat!));
    const size = sizeOf(position, stakes);
    const start = moverBoard(position);
    const progressWorth = hasContact(start) ? 0 : PROGRESS_WORTH;
    return (played, plies) => {
      const progress = progressWorth * (pipsToHome(start) - pipsToHome(played));
      const { equity, winChance } = engine.judge(turned(played), plies, stakes);
      return { equity: progress - equity / size, winChance: 1 - winChance };
    };
  }

  private judgeOfRolls(position: BackgammonPosition, seat: Seat): (roll: Dice) => number {
    const engine = this.engineFor(position);
    const stakes = stakesFor(position, seat);
    return (roll) => engine.judgeRoll(boardFor(position, seat), roll, stakes) / sizeOf(position, stakes);
  }

  /** A variant's weights are read only when it is first played. */
  private engineFor({ variant }: BackgammonPosition): Engine {
    if (!this.engines.has(variant)) {
      const engine = new Engine(this.read('assembly.wasm'), variant);
      this.engines.set(variant, engine.withWeights(this.read(weightsFileOf(variant))));
    }
    return this.engines.get(variant)!;
  }
}
