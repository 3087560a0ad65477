import { describe, expect, test } from 'vitest';
import { bots } from './bots';
import { replay } from './game';
import { GAME_TYPES, games } from './index';
import { pick, seededRandom } from './random';
import { winningMoves } from './tactics';

const never = () => false;

function playOut(type, levels, random) {
  const game = games[type];
  const moves = [];
  let position = game.start(random);
  while (!game.outcome(position)) {
    const move = bots[type].choose(position, {
      level: levels[game.turn(position)],
      random,
      outOfTime: never,
    });
    expect(game.legalMoves(position)).toContainEqual(move);
    moves.push(move);
    position = game.play(position, move);
  }
  return { winner: game.outcome(position).winner, moves };
}

function series(type, stronger, weaker, count) {
  const random = seededRandom(count);
  const tally = { won: 0, lost: 0, lines: new Set() };
  for (let round = 0; round < count; round++) {
    const seat = round % 2;
    const { winner, moves } = playOut(type, seat === 0 ? [stronger, weaker] : [weaker, stronger], random);
    if (winner !== null) tally[winner === seat ? 'won' : 'lost']++;
    tally.lines.add(moves.join());
  }
  return tally;
}

describe.each([
  ['connect4', 20],
  ['xo', 400],
])('%s', (type, count) => {
  test.each([
    ['medium', 'easy'],
    ['hard', 'medium'],
  ])('%s clearly beats %s, with varied play', (stronger, weaker) => {
    const { won, lost, lines } = series(type, stronger, weaker, count);
    expect(won).toBeGreaterThan(4 * lost);
    expect(won).toBeGreaterThan(count / 5);
    expect(lines.size).toBeGreaterThan(count / 2);
  });
});

describe.each(GAME_TYPES)('%s', (type) => {
  const game = games[type];

  test.each(['medium', 'hard'])('%s takes a win and blocks one, even with no time to think', (level) => {
    const random = seededRandom(1);
    const seen = { wins: 0, blocks: 0 };
    for (let round = 0; round < 40; round++) {
      let position = game.start(random);
      while (!game.outcome(position)) {
        const moves = game.legalMoves(position);
        const wins = winningMoves(game, position);
        const safe = moves.filter((move) => winningMoves(game, game.play(position, move)).length === 0);
        const choose = () => bots[type].choose(position, { level, random, outOfTime: () => true });
        if (wins.length > 0) {
          seen.wins++;
          expect(wins).toContain(choose());
        } else if (safe.length > 0 && safe.length < moves.length) {
          seen.blocks++;
          expect(safe).toContain(choose());
        }
        position = game.play(position, pick(moves, random));
      }
    }
    expect(Math.min(seen.wins, seen.blocks)).toBeGreaterThan(20);
  });
});

test('hard XO can be beaten', () => {
  expect(series('xo', 'hard', 'hard', 200).lost).toBeGreaterThan(0);
});

test('hard Connect 4 sees a trap that is several moves away', () => {
  // Red threatens an open three on the bottom row; only an adjacent block stops it.
  const board = replay(games.connect4, games.connect4.start(Math.random), [2, 2, 3]);
  for (let seed = 0; seed < 5; seed++) {
    const move = bots.connect4.choose(board, { level: 'hard', random: seededRandom(seed), outOfTime: never });
    expect([1, 4]).toContain(move);
  }
});
