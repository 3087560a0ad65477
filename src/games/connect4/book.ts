// A book maps keys to what is known of their outcome. Its bytes are a count (4, little-endian), a byte for each entry,
// then the rising keys as differences in LEB128.
import type { Sign } from './solver';

/** Every position with at most this many discs is in the book of openings. */
export const OPENING_PLIES = 9;
export const OPENINGS_FILE = 'openings.bin.br';
/** This book holds later positions that are slow to solve. The solver trusts its results. */
export const SHORTCUTS_FILE = 'shortcuts.bin.br';

/** These are the worst and the best that the outcome can be, for the side to move. */
export type Known = readonly [worst: Sign, best: Sign];

export function writeBook(entries: ReadonlyMap<number, Known>): Uint8Array {
  const sorted = [...entries].sort(([a], [b]) => a - b);
  const bytes = [0, 0, 0, 0].concat(sorted.map(([, [worst, best]]) => (worst + 1) * 3 + best + 1));
  let previous = 0;
  for (const [key] of sorted) {
    let step = key - previous;
    for (; step >= 128; step = Math.floor(step / 128)) bytes.push(128 + (step % 128));
    bytes.push(step);
    previous = key;
  }
  const book = Uint8Array.from(bytes);
  new DataView(book.buffer).setUint32(0, sorted.length, true);
  return book;
}

export class Book {
  private readonly keys: Float64Array;
  private readonly codes: Uint8Array;

  constructor(bytes: Uint8Array) {
    const size = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
    this.codes = bytes.subarray(4, 4 + size);
    this.keys = new Float64Array(size);
    for (let index = 0, at = 4 + size, key = 0; index < size; index++) {
      for (let weight = 1, byte = 128; byte >= 128; weight *= 128) {
        byte = bytes[at++]!;
        key += (byte & 127) * weight;
      }
      this.keys[index] = key;
    }
  }

  get size(): number {
    return this.keys.length;
  }

  get(key: number): Known | undefined {
    let [low, high] = [0, this.size];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.keys[middle]! < key) low = middle + 1;
      else high = middle;
    }
    return this.keys[low] === key ? this.knownAt(low) : undefined;
  }

  forEach(visit: (key: number, known: Known) => void): void {
    this.keys.forEach((key, index) => visit(key, this.knownAt(index)));
  }

  private knownAt(index: number): Known {
    const code = this.codes[index]!;
    return [(Math.floor(code / 3) - 1) as Sign, ((code % 3) - 1) as Sign];
  }
}
