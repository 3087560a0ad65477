import { expect, test } from 'vitest';
import { readFen } from '../../../games/chess/fen';
import { sayLoss } from './words';

const t = (key, blanks) => (blanks ? Object.values(blanks).join(' ') : key.at(-1));
const board = readFen('rnbqkbnr/ppppppp1/7p/6B1/3P4/8/PPP1PPPP/RN1QKBNR b KQkq - 1 2');

test('a piece is said to be lost only if the move cost about as much as it is worth', () => {
  expect(sayLoss(t, board, 'h6g5', 3.2)).toBe('b \u2068hxg5\u2069');
  expect(sayLoss(t, board, 'h6g5', 1)).toBeUndefined();
  expect(sayLoss(t, board, 'e7e6', 3.2)).toBeUndefined();
});
