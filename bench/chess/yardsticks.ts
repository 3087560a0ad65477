// Two programs that Debian packages, used only to measure against.
import { execFileSync } from 'node:child_process';

export const PATH = `${process.env.PATH}:/usr/games`;

export interface ReadGame {
  tags: Record<string, string>;
  moves: string[];
}

/** Games as pgn-extract reads them, with their moves in UCI form. */
export function extractGames(pgn: Buffer | string): ReadGame[] {
  const flags = ['-s', '--quiet', '-Wuci', '-C', '-N', '-V'];
  const text = execFileSync('pgn-extract', flags, {
    input: pgn,
    env: { PATH },
    maxBuffer: 2 ** 26,
  }).toString();
  return text
    .split(/^(?=\[Event )/m)
    .filter((game) => game.trim())
    .map((game) => ({
      tags: Object.fromEntries(
        [...game.matchAll(/^\[(\w+) "(.*)"\]$/gm)].map(([, name, value]) => [name, value]),
      ),
      moves: (game.replace(/^\[.*/gm, '').match(/([a-h][1-8]){2}[qrbn]?/gi) ?? []).map((move) =>
        move.toLowerCase(),
      ),
    }));
}
