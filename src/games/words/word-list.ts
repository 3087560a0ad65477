import { fold } from './letters';
import { TILES, TOUCHING } from './tiles';

const END_OF_LINE = '\n'.charCodeAt(0);

/**
 * A word list can find which of its words a grid holds. It stays one text, because a string for each of 240,000 words
 * would take several times the memory.
 */
export class WordList {
  private readonly text: string;
  /** These are the text's characters, each as the tiles spell it. */
  private readonly folded: Uint16Array;
  /** Each word begins at its place here, and one more place stands for the end of the text. */
  private readonly starts: Uint32Array;

  /** The file has one word on each line, with no vowel marks. They are sorted by their folded forms. */
  constructor(file: Uint8Array) {
    this.text = `${new TextDecoder().decode(file)}\n`;
    this.folded = new Uint16Array(this.text.length);
    const starts = [0];
    const foldedCodes = new Map<number, number>();
    for (let at = 0; at < this.text.length; at++) {
      const code = this.text.charCodeAt(at);
      if (code === END_OF_LINE) starts.push(at + 1);
      if (!foldedCodes.has(code)) foldedCodes.set(code, fold(this.text[at]!).charCodeAt(0));
      this.folded[at] = foldedCodes.get(code)!;
    }
    this.starts = Uint32Array.from(starts);
  }

  /** Lists every word, as the tiles spell it. */
  all(): string[] {
    return this.text.trimEnd().split('\n').map(fold);
  }

  /** Returns the words in the grid. It calls `onTile` for each tile of each way to trace one of them. */
  wordsIn(letters: string, onTile?: (tile: number) => void): string[] {
    const found = new Set<string>();
    const path: number[] = [];
    const visit = (tile: number, from: number, to: number): void => {
      const [depth, code] = [path.length, letters.charCodeAt(tile)];
      const first = this.firstFrom(from, to, depth, code);
      if (first === to || this.letterOf(first, depth) !== code) return;
      const end = this.firstFrom(first, to, depth, code + 1);
      path.push(tile);
      const [start, stop] = [this.starts[first]!, this.starts[first + 1]! - 1];
      const isWord = stop - start === path.length;
      if (isWord) found.add(this.text.slice(start, stop));
      if (isWord && onTile) path.forEach(onTile);
      for (const next of TOUCHING[tile]!) if (!path.includes(next)) visit(next, first + Number(isWord), end);
      path.pop();
    };
    for (const tile of TILES) visit(tile, 0, this.starts.length - 1);
    return [...found];
  }

  private letterOf(word: number, depth: number): number {
    return this.folded[this.starts[word]! + depth]!;
  }

  /**
   * Finds the first word whose letter at `depth` is `code` or later. The words in the range must agree before
   * `depth`.
   */
  private firstFrom(low: number, high: number, depth: number, code: number): number {
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.letterOf(middle, depth) < code) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
