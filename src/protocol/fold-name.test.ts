import { expect, test } from 'vitest';
import { fold } from '../games/words/letters';
import { ARABIC_FOLDS, nameKey } from './fold-name';

const SAME = [
  ['کریم', 'كريم'],
  ['ہدی', 'هدى'],
  ['زھراء', 'زهراء'],
  ['مدرسۃ', 'مدرسة'],
  ['وجە', 'وجه'],
  ['علے', 'علي'],
  ['ڪتاب', 'كتاب'],
  ['ﮐﺮﯾﻢ', 'كريم'],
  ['رییٔس', 'ريئس'],
];

test.each(SAME)('%s is %s, in a name and in Words', (typed, arabic) => {
  expect([nameKey(typed), fold(typed)]).toEqual([nameKey(arabic), fold(arabic)]);
});

test('ة is ه in a name, but not in Words', () => {
  expect(['فاطمۃ', 'فاطمہ'].map(nameKey)).toEqual(['فاطمه', 'فاطمه']);
  expect(['فاطمۃ', 'فاطمہ'].map(fold)).toEqual(['فاطمة', 'فاطمه']);
});

test.each(['عَلی\u200cرضا', 'فاطمۃ الزھراء', 'مؤمن آل ہانئ'])(
  'the replacements for SQL give the key of %s',
  (name) => {
    expect(ARABIC_FOLDS.reduce((text, [from, to]) => text.replaceAll(from, to), name)).toBe(nameKey(name));
  },
);
