import { fold } from './letters';
import { TILES, TOUCHING } from './tiles';

/** A word list can find which of its words a grid holds. */
export class WordList {
  private readonly spellings: string[];
  /** The words are sorted, so that those with the same beginning stand together. */
  readonly folded: string[];

  /** The file has one word on each line, sorted by their folded forms. */
  constructor(file: Uint8Array) {
    this.spellings = new TextDecoder().decode(file).split('\n');
    this.folded = this.spellings.map(fold);
  }

  /** Returns the words in the grid. It calls `onTile` for each tile of each way to trace one of them. */
  wordsIn(letters: string, onTile?: (tile: number) => void): string[] {
    const found = new Set<string>();
    const path: number[] = [];
    const visit = (tile: number, from: number, to: number): void => {
      const [depth, code] = [path.length, letters.charCodeAt(tile)];
      const first = this.firstFrom(from, to, depth, code);
      if (first === to || this.folded[first]!.charCodeAt(depth) !== code) return;
      const end = this.firstFrom(first, to, depth, code + 1);
      path.push(tile);
      const isWord = this.folded[first]!.length === path.length;
      if (isWord) found.add(this.spellings[first]!);
      if (isWord && onTile) path.forEach(onTile);
      for (const next of TOUCHING[tile]!) if (!path.includes(next)) visit(next, first + Number(isWord), end);
      path.pop();
    };
    for (const tile of TILES) visit(tile, 0, this.folded.length);
    return [...found];
  }

  /**
   * Finds the first word whose letter at `depth` is `code` or later. The words in the range must agree before
   * `depth`.
   */
  private firstFrom(low: number, high: number, depth: number, code: number): number {
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.folded[middle]!.charCodeAt(depth) < code) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
