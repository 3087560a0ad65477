// Keeps the pages that work with no network, and shows pushes. It stores nothing from the API.
import assets from 'virtual:assets';
import { SETTINGS_HEADER } from '../protocol/constants';
import type { PushPayload } from '../protocol/push';
import { HOME_IS_OUTDATED } from './app/kept-home';
import { OFFLINE_FILES } from './app/offline-files';
import { GAME_FILES_CACHE, dropOldGameFiles, renewGameFiles } from './offline/game-files';
import { openNotification, showPush } from './push/worker';

/** The parts of the worker's scope used here; the DOM's own types cannot be mixed with the worker's. */
interface WorkerEvent extends Event {
  request: Request;
  resultingClientId: string;
  data: { json(): PushPayload };
  notification: Notification;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void>; get(id: string): Promise<Pick<MessagePort, 'postMessage'> | undefined> };
};

const CACHE = `dorak-${__BUILD_ID__}`;
/** Any page that is only the frame will do: the app draws the real route over it. */
const SHELL = '/leaderboard';
const HOME = '/';
const NETWORK_PATIENCE = 6000;

/** A proxy gives these statuses when the server behind it is down. */
const SERVER_DOWN = [502, 503, 504];
/** Only this many files are fetched at once, so that a slow connection has room for the game that is being played. */
const FETCHED_AT_ONCE = 3;

/** The addresses of built files, logos and strings name their content, so any build's cache may answer for them. */
const isVersioned = (url: string): boolean => /^\/(assets|logo)\//.test(url) || url.includes('.json?v=');

const cached = (url: string): Promise<Response | undefined> =>
  caches.match(url, { cacheName: isVersioned(url) ? undefined : CACHE, ignoreVary: true });

const settingsOf = (page: Response): string | null => page.headers.get(SETTINGS_HEADER);

/** Home is shown at once from its kept copy. Other pages come from the network whenever it answers, so a 404 shows. */
async function page(event: WorkerEvent): Promise<Response> {
  const { request } = event;
  const isHome = request.url === location.origin + HOME;
  const network = fetch(request);
  const [shell, home] = await Promise.all([cached(SHELL), isHome && cached(HOME)]);
  if (!shell) return network;
  event.waitUntil(network.then((response) => renewShell(shell, response)).catch(() => undefined));
  // A reload asks for the server's own answer.
  const shown = home && request.cache === 'default' && settingsOf(home) === settingsOf(shell) && home;
  if (isHome)
    event.waitUntil(network.then((fresh) => renewHome(event, shown, fresh.clone())).catch(() => undefined));
  if (shown) return shown;
  const answer = network.then(
    (response) => (SERVER_DOWN.includes(response.status) ? shell : response),
    () => shell,
  );
  const tooSlow = new Promise<Response>((resolve) => setTimeout(resolve, NETWORK_PATIENCE, shell));
  return Promise.race([answer, tooSlow]);
}

/** During a deploy another build may answer. Installing then fails, and the browser tries again on a later visit. */
async function isOfThisBuild(url: string, response: Response): Promise<boolean> {
  if (url === SHELL || url === HOME) {
    const html = await response.clone().text();
    return (assets['src/web/main.tsx'] ?? []).every((file) => html.includes(file));
  }
  return !url.includes('?v=') || Boolean(response.headers.get('cache-control')?.includes('immutable'));
}

/** A file that an earlier build or an interrupted try has kept is not fetched again. */
async function keep(cache: Cache, url: string): Promise<void> {
  const response = (await cached(url)) ?? (await fetch(url, { priority: 'low' }));
  if (!response.ok || !(await isOfThisBuild(url, response))) throw new Error(`Could not keep ${url}`);
  await cache.put(url, response);
}

/** The shell shows the host's name, colour and logo, so it is always fetched afresh, and its logo is kept first. */
async function keepShell(cache: Cache): Promise<void> {
  const shell = await fetch(SHELL, { priority: 'low' });
  if (!shell.ok || !(await isOfThisBuild(SHELL, shell))) throw new Error('Could not keep the shell');
  const logo = /\/logo\/\w+\/mark\.png/.exec(await shell.clone().text())?.[0];
  if (logo) await keep(cache, logo);
  await cache.put(SHELL, shell);
}

/** Replaces the kept shell if a page from the server shows that the site's settings have changed. */
async function renewShell(shell: Response, fresh: Response): Promise<void> {
  if (settingsOf(fresh) && settingsOf(fresh) !== settingsOf(shell)) await keepShell(await caches.open(CACHE));
}

/** Keeps the server's Home for next time. If the copy on show is of another build or other settings, its tab is told. */
async function renewHome(
  event: WorkerEvent,
  shown: Response | false | undefined,
  fresh: Response,
): Promise<void> {
  if (!fresh.ok) return;
  const cache = await caches.open(CACHE);
  const isSameBuild = await isOfThisBuild(HOME, fresh);
  await (isSameBuild ? cache.put(HOME, fresh) : cache.delete(HOME, { ignoreVary: true }));
  if (shown && (!isSameBuild || settingsOf(fresh) !== settingsOf(shown)))
    (await worker.clients.get(event.resultingClientId))?.postMessage(HOME_IS_OUTDATED);
}

/** Until this has succeeded, the earlier worker stays in charge with all of its files. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const queue = [...OFFLINE_FILES, HOME];
  async function keepFromQueue(): Promise<void> {
    for (let url = queue.shift(); url; url = queue.shift()) await keep(cache, url);
  }
  await Promise.all(Array.from({ length: FETCHED_AT_ONCE }, keepFromQueue));
  await renewGameFiles();
  // The shell goes last, so a cache that has it is complete.
  await keepShell(cache);
  await worker.skipWaiting();
}

/** The last complete build is kept too, because a tab that is still open may ask for its files. */
async function activate(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name !== CACHE && name !== GAME_FILES_CACHE);
  const shells = await Promise.all(
    others.map((cacheName) => caches.match(SHELL, { cacheName, ignoreVary: true })),
  );
  const previous = others[shells.findLastIndex(Boolean)];
  for (const name of others) if (name !== previous) await caches.delete(name);
  await dropOldGameFiles();
  await worker.clients.claim();
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('push', (event) => event.waitUntil(showPush(event.data.json())));
worker.addEventListener('notificationclick', (event) =>
  event.waitUntil(openNotification(event.notification)),
);

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  if (origin !== location.origin || request.method !== 'GET' || pathname.startsWith('/api/')) return;
  const url = pathname + search;
  if (request.mode === 'navigate') event.respondWith(page(event));
  else if (isVersioned(url) || OFFLINE_FILES.has(url))
    event.respondWith(cached(url).then((hit) => hit ?? fetch(request)));
});
