import { CHANCE } from '../../game';
import { pick } from '../../random';
import { BAR, CHECKERS, OFF } from '../position';
import { backgammon } from '../rules';

/** Makes a side's counts from its points. The rest of its checkers are off. */
export function countsOf(points) {
  const counts = Array.from({ length: BAR + 1 }, (_, point) => points[point] ?? 0);
  counts[OFF] = CHECKERS - counts.reduce((sum, count) => sum + count, 0);
  return counts;
}

/** Makes a position in which White is to play the dice. Each side's points are by its own numbering. */
export function positionOf(white, black, dice, { variant = 'standard', matchTo = 1, ...rest } = {}) {
  return {
    ...backgammon.start(Math.random, 0, { variant, matchTo }),
    checkers: { white: countsOf(white), black: countsOf(black) },
    seat: 0,
    dice,
    ...rest,
  };
}

/** Plays a game or a match, at random unless it is told how, and returns every position. */
export function playOut(
  options,
  random,
  choose = (position) => pick(backgammon.legalMoves(position), random),
) {
  const positions = [backgammon.start(random, 0, options)];
  for (let position = positions[0]; !backgammon.outcome(position); positions.push(position)) {
    const isRoll = backgammon.turn(position) === CHANCE;
    const move = isRoll ? backgammon.chanceMove(position, random) : choose(position);
    position = backgammon.play(position, move);
  }
  return positions;
}
