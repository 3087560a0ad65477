import { expect, test } from 'vitest';
import { START } from './fen';
import { openingOf } from './opening-names';
import { positionAt } from './rules';

const after = (moves: string) => openingOf(positionAt(START), moves.split(' '));

test('an opening keeps its name until a later position has one', () => {
  expect(after('e2e4 c7c5 h2h3 h7h6')).toEqual({ en: 'Sicilian Defence', ar: 'الدفاع الصقلي' });
  expect(after('e2e4 c7c5 c2c3')?.ar).toBe('الدفاع الصقلي: تفريع ألابين');
  expect(after('h2h4')).toBeUndefined();
});

test('an opening is found by its position', () => {
  expect(after('c2c4 e7e6 b1c3 g8f6 d2d4 f8b4')?.en).toBe('Nimzo-Indian Defence');
  expect(after('d2d4 e7e6 e2e4 d7d5 e4e5')?.en).toBe('French Defence: Advance Variation');
  const fen = 'rnbqkbnr/pp1ppppp/2p5/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 4 9';
  expect(openingOf(positionAt(fen), [])?.en).toBe('Caro-Kann Defence');
});
