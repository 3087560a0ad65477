// These are the bot's answers to the questions that reviews and hints ask.
import type { Bot } from '../bot';
import type { Judge, RankedPlay } from './judge';
import type { BackgammonMove, BackgammonPosition, Play } from './position';
import { backgammon, moverBoard } from './rules';
import { afterSteps, isSameBoard } from './steps';

type Coach = Required<Pick<Bot<BackgammonPosition, BackgammonMove>, 'compare' | 'luck'>>;

/** A deep search judges about this many boards, which keeps the review of a game of محبوسة to a second or two. */
const DEEP_WORK = 20_000;

const oddsOf = ({ equity, winChance }: RankedPlay) => ({ equity, winChance });

export const coachOf = (judge: Judge): Coach => ({
  compare(position, move, isQuick) {
    const include = move as Play | undefined;
    const plays = judge.rank(position, { plies: isQuick ? 1 : 2, include, work: DEEP_WORK });
    const [best] = plays as [RankedPlay];
    const board = include ? afterSteps(moverBoard(position), include.steps) : best.board;
    const played = plays.find((play) => isSameBoard(play.board, board))!;
    const isForced = include?.auto ?? backgammon.forcedMove!(position) !== undefined;
    return { advised: best.move, best: oddsOf(best), played: oddsOf(played), isForced };
  },

  luck(position, roll) {
    const rolled = backgammon.play(position, roll);
    return position.seat === null ? judge.openingLuck(rolled) : judge.luck(rolled);
  },
});
