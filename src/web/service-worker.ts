// Keeps what local games need, so that they work with no network. It stores nothing from the API.
import assets from 'virtual:assets';
import { GAME_TYPES } from '../games/catalog';
import { LANGUAGES } from '../protocol/constants';
import { stringsUrl } from './lib/strings-url';

/** The parts of the worker's scope used here; the DOM's own types cannot be mixed with the worker's. */
interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

const CACHE = `dorak-${__BUILD_ID__}`;
/** Any page that is only the frame will do: the app draws the real route over it. */
const SHELL = '/leaderboard';
const NETWORK_PATIENCE = 6000;

const OFFLINE_SOURCES =
  /main\.tsx|Live\.tsx|(Dashboard|Games|Menu|LocalEntry|Match)Page\.tsx|boards\/|spare-deals|\.woff2$|pattern\.svg/;
const OFFLINE_STRINGS = [
  'common',
  'layout',
  'protected',
  'main',
  'games',
  'personality',
  'puzzles',
  ...GAME_TYPES.flatMap((type) => [type, `${type}Board`]),
];

const OFFLINE_FILES = new Set([
  SHELL,
  '/icon.svg',
  ...Object.entries(assets).flatMap(([source, urls = []]) => (OFFLINE_SOURCES.test(source) ? urls : [])),
  ...LANGUAGES.flatMap((language) => OFFLINE_STRINGS.map((namespace) => stringsUrl(language, namespace))),
]);

const cached = (request: Request | string): Promise<Response | undefined> =>
  caches.match(request, { cacheName: CACHE, ignoreVary: true });

/** Pages come from the network whenever it answers, so a deploy and a 404 show at once. */
async function page(request: Request): Promise<Response> {
  const shell = await cached(SHELL);
  const network = fetch(request);
  if (!shell) return network;
  const tooSlow = new Promise<Response>((resolve) => setTimeout(resolve, NETWORK_PATIENCE, shell));
  return Promise.race([network.catch(() => shell), tooSlow]);
}

/** During a deploy another build may answer. Installing then fails, and the browser tries again on a later visit. */
async function isOfThisBuild(url: string, response: Response): Promise<boolean> {
  if (url === SHELL) {
    const html = await response.clone().text();
    return (assets['src/web/main.tsx'] ?? []).every((file) => html.includes(file));
  }
  return !url.includes('?v=') || Boolean(response.headers.get('cache-control')?.includes('immutable'));
}

async function keepOfflineFiles(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(
    [...OFFLINE_FILES].map(async (url) => {
      const response = await fetch(url);
      if (!response.ok || !(await isOfThisBuild(url, response))) throw new Error(`Could not keep ${url}`);
      await cache.put(url, response);
    }),
  );
}

worker.addEventListener('install', (event) => {
  event.waitUntil(keepOfflineFiles().then(() => worker.skipWaiting()));
});

worker.addEventListener('activate', (event) => {
  const dropOld = async (): Promise<void> => {
    for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
    await worker.clients.claim();
  };
  event.waitUntil(dropOld());
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  if (origin !== location.origin || request.method !== 'GET' || pathname.startsWith('/api/')) return;
  if (request.mode === 'navigate') event.respondWith(page(request));
  else if (OFFLINE_FILES.has(pathname + search))
    event.respondWith(cached(request).then((hit) => hit ?? fetch(request)));
});
