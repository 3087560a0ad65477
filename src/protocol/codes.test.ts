import { expect, test } from 'vitest';
import { findFriendCode, findRoomCode } from './codes';

test.each([
  'abc2ef',
  'ABC2EF.',
  'ABC 2EF',
  'abc-2ef',
  'A B C 2 E F',
  '(ABC2EF)',
  '*ABC2EF*',
  '«ABC2EF»،',
  '\u200fABC٢EF\u200e ',
  'ＡＢＣ２ＥＦ',
  'ABC2EFوشكرًا',
  'الرمز: ABC2EF، تعال',
  'thanks! the code is abc2ef ok',
  'Room code: ABC 2EF',
  'abc2ef thanks',
  'ABC2EF ABC2EF',
  'Game at 7PM ABC 2EF',
  'https://games.test/join/ABC%202EF',
  'https://chat.test/out?u=https%3A%2F%2Fgames.test%2Fjoin%2FABC2EF%3Flng%3Den',
  'Come and play: https://games.test/join/ABC2EF?lng=en. Thanks',
  '_http://192.168.1.20:3000/watch/abc2ef_',
])('the room code is found in %j', (text) => {
  expect(findRoomCode(text)).toBe('ABC2EF');
});

test('a long id is kept whole, and a mistyped code is not guessed at', () => {
  expect(findRoomCode('/replay/ABC2EFGH3JKM)')).toBe('ABC2EFGH3JKM');
  expect(['ABC2EFG', 'ABC2E', ' . '].map(findRoomCode)).toEqual(['ABC2EFG', 'ABC2E', '']);
});

test('a friend code is found too', () => {
  const code = '0123456789abcdef01234567';
  for (const text of [`${code}.`, `${code.toUpperCase()})`, `\u200f${code}،`])
    expect(findFriendCode(text)).toBe(code);
});
