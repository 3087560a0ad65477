import type { Bot, ReadFile } from '../bot';
import { coachOf } from './coach';
import { HABITS, pickByHabit } from './habits';
import { Judge } from './judge';
import type { BackgammonMove, BackgammonPosition } from './position';
import { moverBoard } from './rules';

/** The owl may judge this many boards for a play, which takes a server about a fifth of a second. */
const OWL_WORK = 150_000;

export default function backgammonBot(read: ReadFile): Bot<BackgammonPosition, BackgammonMove> {
  const judge = new Judge(read);
  return {
    ...coachOf(judge),
    choose(position, { opponent, random, outOfTime }) {
      const habits = HABITS[opponent];
      if (!habits) return judge.rank(position, { plies: 2, work: OWL_WORK, outOfTime })[0]!.move;
      return pickByHabit(moverBoard(position), judge.rank(position, { plies: 0 }), habits, random).move;
    },
  };
}
