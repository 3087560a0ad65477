// A link's preview is drawn by resvg, which reads TrueType but not the WOFF files in which our fonts are published.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';

const FONTS = ['tajawal-latin-700-normal', 'tajawal-arabic-700-normal'];

/** These are the sizes, in bytes, of each format's header and of an entry in its list of tables. */
const WOFF = { header: 44, entry: 20 };
const TRUETYPE = { header: 12, entry: 16 };

/** WOFF holds the same tables as TrueType, each compressed by itself. */
function toTrueType(woff: Buffer): Buffer {
  const count = woff.readUInt16BE(12);
  const font = Buffer.alloc(woff.readUInt32BE(16));
  woff.copy(font, 0, 4, 8);
  font.writeUInt16BE(count, 4);
  let next = TRUETYPE.header + TRUETYPE.entry * count;
  for (let index = 0; index < count; index++) {
    const field = (number: number): number =>
      woff.readUInt32BE(WOFF.header + WOFF.entry * index + 4 * number);
    const [tag, offset, storedLength, length, checksum] = [field(0), field(1), field(2), field(3), field(4)];
    for (const [number, value] of [tag, checksum, next, length].entries())
      font.writeUInt32BE(value, TRUETYPE.header + TRUETYPE.entry * index + 4 * number);
    const stored = woff.subarray(offset, offset + storedLength);
    (storedLength < length ? inflateSync(stored) : stored).copy(font, next);
    next += Math.ceil(length / 4) * 4;
  }
  return font;
}

export function writePreviewFonts(folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const name of FONTS) {
    const woff = readFileSync(`node_modules/@fontsource/tajawal/files/${name}.woff`);
    writeFileSync(join(folder, `${name}.ttf`), toTrueType(woff));
  }
}
