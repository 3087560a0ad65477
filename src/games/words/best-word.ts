import { otherSeat } from '../game';
import type { Seat } from '../game';
import { fold } from './letters';
import { ownersAfter, tilesOf, turnOf } from './rules';
import type { WordsPosition } from './rules';
import { pathsOf } from './tiles';
import type { Path } from './tiles';

export function worthOf(position: WordsPosition, path: Path, seat: Seat): number {
  const after = { owners: ownersAfter(position, path, seat) };
  return tilesOf(after, seat) - tilesOf(after, otherSeat(seat));
}

/** A miss is not tried again either: a word may have joined the lists since the grid was dealt. */
export function unplayed({ plays }: WordsPosition, words: readonly string[]): string[] {
  const played = new Set(plays.map(({ word }) => fold(word)));
  return words.filter((word) => !played.has(fold(word)));
}

/** Returns the word that gains most for the side to move. The earlier word wins a tie. */
export function bestWord(
  position: WordsPosition,
  words: readonly string[],
): { word: string; path: Path } | undefined {
  return words
    .flatMap((word) =>
      pathsOf(position.letters, fold(word)).map((path) => ({
        word,
        path,
        worth: worthOf(position, path, turnOf(position)),
      })),
    )
    .sort((a, b) => b.worth - a.worth)[0];
}
