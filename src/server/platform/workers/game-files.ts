import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import type { GameType } from '../../../games';
import type { ReadFile } from '../../../games/bot';
import { builtFile } from '../paths';

/** Returns a function that reads a game's built files, and unpacks those that end in `.br`. */
export const filesOf =
  (gameType: GameType): ReadFile =>
  (name) => {
    const bytes = readFileSync(builtFile('games', gameType, name));
    return name.endsWith('.br') ? brotliDecompressSync(bytes) : bytes;
  };
