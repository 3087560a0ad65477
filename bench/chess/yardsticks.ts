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

/**
 * Gives each game's moves as pgn-extract reads them, side lines included, as one text. It names each move by the
 * moves that lead to it, so two games match however their side lines are ordered or bracketed.
 */
export function movesInAllLines(pgn: Buffer | string): string[] {
  const flags = ['-s', '--quiet', '-C', '-N', '--nomovenumbers', '--nochecks', '--noresults'];
  const text = execFileSync('pgn-extract', flags, {
    input: pgn,
    env: { PATH },
    maxBuffer: 2 ** 26,
  }).toString();
  const games = text.split(/^(?=\[Event )/m).filter((game) => game.trim());
  return games.map((game) => {
    const reached = new Set<string>();
    const lines: string[][] = [[]];
    for (const [token] of game.replace(/^\[.*/gm, '').matchAll(/[()]|[^\s()]+/g)) {
      const line = lines.at(-1)!;
      if (token === '(') lines.push(line.slice(0, -1));
      else if (token === ')') lines.pop();
      else {
        line.push(token);
        reached.add(line.join());
      }
    }
    return [...reached].sort().join(' ');
  });
}
