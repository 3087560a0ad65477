import { expect, test } from 'vitest';
import { PASS, positionOf, words } from '../../../games/words/rules';
import wordsBoard from '../../../locales/english/wordsBoard.json';
import { I18n } from '../../lib/i18n';
import { lastPlayNote, ownMissNote } from './notes';

const t = new I18n('en', { en: { wordsBoard } }).translator('en');
const start = positionOf({
  language: 'en',
  letters: 'catxq'.repeat(5),
  words: { common: ' cat ', rare: ' ' },
});
const [CAT, MISS] = [{ path: [0, 1, 2] }, { path: [2, 3, 4] }];
const after = (moves) => moves.reduce(words.play, start);
const plain = (text) => text?.replace(/[\u2068\u2069]/g, '');
const watcher = { nameOf: (seat) => ['Huda', 'Omar'][seat], sharesDevice: false };

test.each([
  [[CAT], 'You played “cat”.', 'Your opponent played “cat”.', 'Huda played “cat”.'],
  [[PASS], 'You passed.', 'Your opponent passed.', 'Huda passed.'],
  [
    [MISS],
    '“txq” is not in the list.',
    'Your opponent’s try is not in the list.',
    'Huda tried a word that is not in the list.',
  ],
  [
    [MISS, MISS, MISS],
    '“txq” is not in the list.',
    'Your opponent ran out of tries.',
    'Huda ran out of tries.',
  ],
  [
    [MISS, MISS, MISS, CAT],
    '“txq” is not in the list. Your opponent played “cat”.',
    'You played “cat”.',
    'Omar played “cat”.',
  ],
])('each reader is told whose the last play was, and only its maker sees a miss (%#)', (moves, ...notes) => {
  const readers = [{ seat: 0 }, { seat: 1 }, watcher];
  expect(readers.map((reader) => plain(lastPlayNote(t, after(moves), reader)))).toEqual(notes);
});

test('the opponent’s tries are never counted as yours', () => {
  expect(plain(ownMissNote(t, after([MISS]), { seat: 0 }))).toBe('“txq” is not in the list. 2 tries left.');
  expect(ownMissNote(t, after([MISS]), { seat: 1 })).toBeUndefined();
});
