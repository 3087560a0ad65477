import { expect, test } from 'vitest';
import { readDialogInput } from './dialog-input';

test.each([
  ['email', ' A٣@Example.test ', 'a3@example.test'],
  ['email', 'a@b', null],
  ['url', ' https://games.example ', 'https://games.example/'],
  ['url', 'games.example', null],
  ['url', 'javascript:alert(1)', null],
])('as %s, "%s" reads as %s', (type, typed, expected) => {
  expect(readDialogInput(type, typed)).toBe(expected);
});
