// A game for two that opens with a deal or with rolls must bind those who are there, and only them.
import { expect, test } from 'vitest';
import { games } from '../../games';
import { CHANCE } from '../../games/game';
import { MINUTE } from '../../protocol/constants';
import { leave, playMove } from './changes';
import { nextDeadline } from './deadlines';
import { isUnderway, moverIn, turnAt } from './match';

/** Begins a rated match, or a tournament's, with these seats away, and makes the server's first moves. */
function opened({ gameType, options, source = 'random', pace = 'live', away = [] }, moves) {
  const start = games[gameType].start(Math.random, 0, options);
  const awaySince = [0, 1].map((seat) => (away.includes(seat) ? 0 : null));
  const match = {
    ...{ gameType, source, start, position: start, moves: [], movers: [], pace, status: 'playing' },
    turn: turnAt(gameType, start),
    ...{ players: [{ id: 'a' }, { id: 'b' }], bots: [null, null], teams: [0, 1] },
    terms: { rated: source === 'random', timeControl: { firstMove: MINUTE } },
    timing: { clock: null, turnMs: null, turnSince: 0, awaySince, hasMoved: [false, false] },
  };
  return moves.reduce((next, move) => playMove(next, moverIn(next), move, undefined, 1), match);
}

const SECOND_SEAT_LEADS = [{ deal: [[[1, 0]], [[6, 6]]] }];

test('whoever leaves rated dominoes on seeing their hand loses', () => {
  const match = opened({ gameType: 'dominoes' }, SECOND_SEAT_LEADS);
  expect(leave(match, 0, 2)).toMatchObject({ reason: 'resign', places: [2, 1] });
});

test('whoever leaves Ludo after rolling no six loses', () => {
  const match = opened({ gameType: 'ludo' }, [{ roll: 2 }, { roll: 3 }, { roll: 6 }]);
  expect(leave(match, 1, 2)).toMatchObject({ reason: 'resign', places: [1, 2] });
});

test('rolls and forced moves do not bind a player who has not come', () => {
  const quick = { gameType: 'ludo', options: { variant: 'quick' }, source: 'private' };
  const moves = [{ roll: 2 }, 0, { roll: 3 }, 0];
  const match = opened({ ...quick, away: [0] }, moves);
  expect([moverIn(match), isUnderway(match)]).toEqual([CHANCE, false]);
  expect(isUnderway(opened({ ...quick, pace: 'days' }, moves))).toBe(false);
  expect(isUnderway(opened(quick, moves))).toBe(true);
});

test.each([
  [[1], 1],
  [[0, 1], null],
])('in a tournament where the second seat leads and %j are away, the loser is %s', (away, loser) => {
  const match = opened({ gameType: 'dominoes', source: 'tournament', away }, SECOND_SEAT_LEADS);
  expect(nextDeadline(match, MINUTE).loser).toBe(loser);
});
