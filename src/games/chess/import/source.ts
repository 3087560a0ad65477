/** A larger text is refused before any of it is read. */
export const MOST_BYTES = 2 * 2 ** 20;

/** The importer awaits this between short stretches of work, so that a page can go on answering. */
export type Pause = () => Promise<void>;

export const noPause: Pause = () => Promise.resolve();

/** A file is UTF-16 if its byte order mark says so, and Latin-1, which is PGN's own encoding, if it is not UTF-8. */
export function decodeFile(bytes: Uint8Array): string {
  const marked = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(marked, { fatal: !marked }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
