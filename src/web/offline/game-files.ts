// Engines, books and dictionaries have a cache of their own, which outlives a build.
import files from 'virtual:game-files';
import { SECOND } from '../../protocol/constants';
import { fetchWithin } from '../lib/http';

export const GAME_FILES_CACHE = 'dorak-game-files';
const ANSWER_TIMEOUT = 8 * SECOND;

/** A file such as `ar-common.txt` or `mahbousa-weights.bin` is needed only where an option has the value that begins its name. */
export const optionValueOf = (name: string): string | undefined => /^(\w+)-/.exec(name)?.[1];

export const filesFor = (gameType: string, optionValues: readonly unknown[]): typeof files =>
  files.filter(
    (file) => file.gameType === gameType && [undefined, ...optionValues].includes(optionValueOf(file.name)),
  );

/** Plain http has no such cache, and some private windows refuse it. The browser's ordinary cache then has to do. */
const openCache = (): Promise<Cache | undefined> =>
  'caches' in globalThis ? caches.open(GAME_FILES_CACHE).catch(() => undefined) : Promise.resolve(undefined);

/** Reads a file from the cache, or fetches it and keeps it there. */
export async function readGameFile(url: string): Promise<ArrayBuffer> {
  const cache = await openCache();
  const kept = await cache?.match(url);
  if (kept) return kept.arrayBuffer();
  const response = await fetchWithin(ANSWER_TIMEOUT, url, { priority: 'low' });
  if (!response?.ok) throw new Error(`Could not fetch ${url}`);
  const bytes = await response.arrayBuffer();
  // A full disk must not stop a game whose file has arrived.
  await cache?.put(url, new Response(bytes)).catch(() => undefined);
  return bytes;
}

const withoutHash = (url: string): string => url.replace(/[^/]+\/([^/]+)$/, '$1');
const pathOf = ({ url }: Request): string => new URL(url).pathname;

/** Keeps the engines and the chess network, which are small, and this build's version of every larger file that has been kept before. */
export async function renewGameFiles(): Promise<void> {
  const cache = await caches.open(GAME_FILES_CACHE);
  const kept = (await cache.keys()).map(pathOf);
  const isWanted = (url: string): boolean =>
    /(\.wasm|\/network\.bin)$/.test(url) || kept.map(withoutHash).includes(withoutHash(url));
  await cache.addAll(files.map(({ url }) => url).filter((url) => isWanted(url) && !kept.includes(url)));
}

export async function dropOldGameFiles(): Promise<void> {
  const cache = await caches.open(GAME_FILES_CACHE);
  for (const request of await cache.keys())
    if (!files.some(({ url }) => url === pathOf(request))) await cache.delete(request);
}
