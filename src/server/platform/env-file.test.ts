import { expect, test } from 'vitest';
import { parseEnvFile } from './env-file';

const read = (text) => parseEnvFile(Buffer.from(text));

test.each([
  ['a byte order mark and CRLF', '\ufeffSITE_NAME=نادي\r\nPORT=80\r\n'],
  ['a byte order mark before a comment', '\ufeff# Ours\nSITE_NAME=نادي\nPORT=80'],
  ['a line of spaces', 'SITE_NAME=نادي\n  \nPORT=80\n'],
  ['indented lines', 'SITE_NAME=نادي\n  # HOST=old\n\tPORT = 80\n'],
  ['quotes', `SITE_NAME="نادي"\nPORT='80'\n`],
  ['export and comments', 'export SITE_NAME=نادي # our #1\nPORT=80#web\n#HOST=old'],
  ['a name that is set twice', 'PORT=1\nSITE_NAME=نادي\nPORT=80\n'],
])('a .env file with %s reads like a clean one', (_, text) => {
  expect(read(text)).toEqual({ SITE_NAME: 'نادي', PORT: '80' });
});

test('an empty value or an unclosed quote does not swallow the next setting', () => {
  expect(read('HOST= \nPORT=80\n')).toEqual({ HOST: '', PORT: '80' });
  expect(read('SITE_NAME="Club\nPORT=80\nHOST="a"\n')).toMatchObject({ PORT: '80', HOST: 'a' });
});

test('a quoted value keeps its # and its backslashes, and a sender keeps its address', () => {
  expect(read(`SMTP_URL="a#b" # ours\nDATA_DIR='C:\\new'\nMAIL_FROM="Club" <a@b.test>`)).toEqual({
    SMTP_URL: 'a#b',
    DATA_DIR: 'C:\\new',
    MAIL_FROM: '"Club" <a@b.test>',
  });
});

test.each([
  ['UTF-16', Buffer.from('\ufeffPORT=80\r\n', 'utf16le'), 'not UTF-8'],
  [
    'a line added in UTF-16',
    Buffer.concat([Buffer.from('HOST=a\n'), Buffer.from('PORT=80', 'utf16le')]),
    'not UTF-8',
  ],
  ['Arabic in Windows-1256', Buffer.from('SITE_NAME=\xe4\xc7\xcf\xed', 'latin1'), 'not UTF-8'],
  ["Windows' set", '# Ours\r\nset PORT=80', 'Line 2 of .env'],
  ['no equals sign', 'PORT 80', 'Line 1 of .env'],
  ['a direction mark before a name', '\u200fPORT=80', 'Line 1 of .env'],
  ['a # inside a password', 'POSTGRES_PASSWORD=12#34', 'POSTGRES_PASSWORD in .env has a #'],
  ['a # at the start of a password', 'POSTGRES_PASSWORD=#1234', 'POSTGRES_PASSWORD in .env has a #'],
  ['a # after a quote in a password', "POSTGRES_PASSWORD=12'#34", 'POSTGRES_PASSWORD in .env has a #'],
  ['a path in double quotes', 'DATA_DIR="C:\\new"', 'DATA_DIR in .env has a \\n'],
])('a .env file with %s is refused, with the cause', (_, content, cause) => {
  expect(() => read(content)).toThrow(cause);
});
