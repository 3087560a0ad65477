import { readFileSync, statSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { OperatorError } from '../operator-error';

const FILE = '.env';
/** Outside quotes, Node takes a # for the start of a comment even in the middle of a password. */
const CUT_SHORT =
  /^(?:export )?[ \t]*(\w+_URL|\w+_PASSWORD|MAIL_FROM|SITE_NAME\w*|DATA_DIR)[ \t]*=[ \t]*[^\s'"`#][^\n#]*(?<=\S)#/m;

/** Notepad may begin a file with a byte order mark, and PowerShell writes UTF-16. */
function decode(bytes: Buffer): string {
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
}

/** Adds the settings in the current folder's .env, if it has one. Those already in the environment win. */
export function loadEnvFile(): void {
  if (!statSync(FILE, { throwIfNoEntry: false })?.isFile()) return;
  const text = decode(readFileSync(FILE));
  const [, name] = CUT_SHORT.exec(text) ?? [];
  if (name)
    throw new OperatorError(`${name} in ${FILE} has a #, which starts a comment. Put the value in quotes.`);
  for (const [key, value] of Object.entries(parseEnv(text))) process.env[key] ??= value;
}
