import { expect, test } from 'vitest';
import { firstSeats } from '../../../games/game';
import { ludo } from '../../../games/ludo/rules';
import { HOME, LAST_SHARED, squareOf } from '../../../games/ludo/track';
import { pick, seededRandom } from '../../../games/random';
import { pointOf } from './geometry';
import { FINGER, distance, sideOf, spotsOf, tokenNear } from './layout';

test('each step leads to a neighbouring square, and tokens meet on the board where they do in the rules', () => {
  const drawnAt = new Map();
  for (const side of firstSeats(4)) {
    for (let progress = 0; progress < HOME; progress++) {
      expect([1, Math.SQRT2]).toContain(distance(pointOf(side, progress), pointOf(side, progress + 1)));
      if (progress > LAST_SHARED) continue;
      const [square, point] = [squareOf(side, 4, progress), pointOf(side, progress).join()];
      expect(drawnAt.get(square) ?? point).toBe(point);
      drawnAt.set(square, point);
    }
  }
  expect(new Set(drawnAt.values()).size).toBe(52);
});

test('everyone sees their own corner nearest, and two players sit opposite', () => {
  const seenFrom = (viewer, seats) => firstSeats(seats).map((seat) => sideOf(seat, seats, viewer));
  expect([seenFrom(0, 2), seenFrom(1, 2), seenFrom(2, 3), seenFrom(3, 4)]).toEqual([
    [0, 2],
    [2, 0],
    [2, 3, 0],
    [1, 2, 3, 0],
  ]);
});

test('choices are drawn a finger apart, and a tap on a token chooses that token’s move', () => {
  const random = seededRandom(4);
  const faults = [];
  for (let game = 0; game < 12; game++) {
    let position = ludo.start(random, 0, { seats: 4 });
    while (!ludo.outcome(position)) {
      const { tokens, seat, movable } = position;
      const spots = spotsOf(position, game % 4, movable);
      const offered = spots.filter((spot) => spot.isOffered);
      for (const { token, at } of offered) {
        const isSameChoice = (other) => tokens[seat][other] === tokens[seat][token];
        const isCrowded = offered.some(
          (other) => !isSameChoice(other.token) && distance(at, other.at) < FINGER - 0.5,
        );
        if (isCrowded || !isSameChoice(tokenNear(at, position, game % 4, spots))) faults.push(position);
      }
      position = ludo.play(
        position,
        movable.length > 0 ? pick(movable, random) : ludo.chanceMove(position, random),
      );
    }
  }
  expect(faults).toEqual([]);
});
