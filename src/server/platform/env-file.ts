// Node's own parser is not used, because it silently loses settings. In Node 20 and 22 a line of spaces or an indented
// comment hides the next setting, and in Node 24 an empty value with a space after it does.
import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { parse } from 'dotenv';
import { OperatorError } from '../operator-error';

const FILE = '.env';
const BLANK_OR_COMMENT = /^\s*(#|$)/;
/** This finds a value that is not in quotes, and whose first # has no space before it. */
const UNQUOTED_HASH = /^[^=]*=(?!\s*['"`])[^#]*(?<!\s)#/;
/** These settings hold free text or a password, where a # is more likely to be meant than to start a comment. */
const MAY_CONTAIN_HASH = /^(\w+_URL|\w+_PASSWORD|MAIL_FROM|SITE_NAME\w*|\w+_DIR)$/;

function parseLine(line: string, lineNumber: number): [name: string, value: string] {
  const [setting] = Object.entries(parse(line));
  // The line itself is left out of the message, because it may hold a password.
  if (!setting) throw new OperatorError(`Line ${lineNumber} of ${FILE} must be NAME=value or a # comment.`);
  const [name, value] = setting;
  if (UNQUOTED_HASH.test(line) && MAY_CONTAIN_HASH.test(name))
    throw new OperatorError(`${name} in ${FILE} has a #, which starts a comment. Put the value in quotes.`);
  // Inside double quotes, the \n of a path such as "C:\new" is read as a line break.
  if (/[\r\n]/.test(value))
    throw new OperatorError(`${name} in ${FILE} has a \\n or \\r. Put the value in single quotes.`);
  return setting;
}

/** Reads one setting from each line. dotenv skips what it cannot read, so it gets a line at a time and each is checked. */
export function parseEnvFile(bytes: Buffer): Record<string, string> {
  // A NUL is valid in UTF-8, but in a text file it comes from UTF-16, which PowerShell writes.
  if (!isUtf8(bytes) || bytes.includes(0))
    throw new OperatorError(`${FILE} is not UTF-8 text. Save it again with the encoding UTF-8.`);
  const settings: Record<string, string> = {};
  for (const [index, line] of bytes
    .toString()
    .split(/\r\n?|\n/)
    .entries()) {
    if (BLANK_OR_COMMENT.test(line)) continue;
    const [name, value] = parseLine(line, index + 1);
    settings[name] = value;
  }
  return settings;
}

/** Adds the settings in the current folder's .env, if it has one. Those already in the environment win. */
export function loadEnvFile(): void {
  if (!statSync(FILE, { throwIfNoEntry: false })?.isFile()) return;
  for (const [name, value] of Object.entries(parseEnvFile(readFileSync(FILE)))) process.env[name] ??= value;
}
