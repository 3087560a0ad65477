// The server makes a forced move, so nothing about it may count against the player.
import { expect, test } from 'vitest';
import { backgammon } from '../../games/backgammon/rules';
import { CHANCE } from '../../games/game';
import { MINUTE, SECOND } from '../../protocol/constants';
import { offerDraw, playMove } from './changes';
import { dueAt, expire } from './deadlines';
import { turnAt } from './match';

const clock = { initial: MINUTE, increment: 2 * SECOND };

/** Each side has a second left, and White has rolled. In ٣١ the first checker runs alone, so White has no choice. */
function rolled(variant) {
  const start = backgammon.start(Math.random, 0, { variant });
  const match = {
    ...{ gameType: 'backgammon', source: 'random', pace: 'live', status: 'playing' },
    ...{ start, position: start, moves: [], movers: [], turn: turnAt('backgammon', start) },
    ...{ players: [{ id: 'a' }, { id: 'b' }], bots: [null, null], teams: [0, 1] },
    terms: { timeControl: { firstMove: MINUTE, clock } },
    timing: {
      ...{ turnMs: null, turnSince: 0, awaySince: [null, null], hasMoved: [true, true] },
      clock: { left: [SECOND, SECOND], increment: clock.increment },
    },
  };
  return playMove(match, CHANCE, { roll: [4, 2] }, undefined, 0);
}

const played = (match, now) => playMove(match, 0, backgammon.legalMoves(match.position)[0], undefined, now);

test('a forced move that comes late neither loses on time nor costs any', () => {
  const [forced, late] = [rolled('thirtyOne'), 10 * SECOND];
  expect(expire(forced, MINUTE, late, late).status).toBe('playing');
  expect(dueAt(forced, MINUTE)).toBe(3 * SECOND);
  expect(played(forced, late).timing.clock.left).toEqual([3 * SECOND, SECOND]);
  expect(expire(rolled('standard'), MINUTE, late, late)).toMatchObject({ reason: 'clock', places: [2, 1] });
});

test('a forced move leaves an offer of a draw open, and a chosen one turns it down', () => {
  const offerAfterMove = (variant) => played(offerDraw(rolled(variant), 1, 0), 0).timing.draw;
  expect(offerAfterMove('thirtyOne')).toMatchObject({ by: 1, isOpen: true });
  expect(offerAfterMove('standard')).toBeUndefined();
});
