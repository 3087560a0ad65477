import { expect, test } from 'vitest';
import { describeDevice } from './device';

const CHROME = 'AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Safari/537.36';

test.each([
  ['Microsoft Edge · Windows', `Mozilla/5.0 (Windows NT 10.0; Win64; x64) ${CHROME} Edg/126.0.0.0`],
  ['Chrome · Chrome OS', `Mozilla/5.0 (X11; CrOS x86_64 14541.0.0) ${CHROME}`],
  ['Firefox · Linux', 'Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0'],
  [
    'Safari · iOS',
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1',
  ],
])('a login is labelled %s', (label, userAgent) => {
  expect(describeDevice(userAgent)).toBe(label);
});

test('a missing or unknown header gives no label, so none of its text is stored', () => {
  for (const userAgent of [undefined, '', ' ', 'curl/8.0', 'Call this number/1 now', 'a/'.repeat(8000)])
    expect(describeDevice(userAgent)).toBe('');
});
