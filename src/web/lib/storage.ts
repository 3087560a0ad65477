export interface SafeStorage<Key extends string> {
  get(key: Key): string | null;
  getJson(key: Key): unknown;
  set(key: Key, value: string): void;
  remove(...keys: Key[]): void;
  keys(): Key[];
}

/** Browsers may refuse storage outright. The site then works until the page is closed. */
function safeStorage<Key extends string>(name: 'localStorage' | 'sessionStorage'): SafeStorage<Key> {
  const memory = new Map<string, string>();
  const attempt = <T>(action: () => T, fallback: () => T): T => {
    try {
      return action();
    } catch {
      return fallback();
    }
  };
  const get = (key: Key): string | null =>
    memory.get(key) ??
    attempt(
      () => window[name].getItem(key),
      () => null,
    );
  return {
    get,
    keys: () =>
      attempt(
        () => Object.keys(window[name]),
        () => [...memory.keys()],
      ) as Key[],
    getJson: (key) =>
      attempt(
        (): unknown => JSON.parse(get(key) ?? 'null'),
        () => null,
      ),
    set(key, value) {
      memory.delete(key);
      attempt(
        () => window[name].setItem(key, value),
        () => {
          memory.set(key, value);
        },
      );
    },
    remove(...keys) {
      for (const key of keys) {
        memory.delete(key);
        attempt(
          () => window[name].removeItem(key),
          () => undefined,
        );
      }
    },
  };
}

/** `player-storage.ts` keeps these apart for each player. */
export type PlayerKey = 'offlineWins' | `offline:${string}` | `analysis:${string}`;

export const saved = safeStorage<
  | 'accessToken'
  | 'refreshToken'
  | 'user'
  | 'userId'
  | 'returningToken'
  | 'pendingLogouts'
  | 'sessionExpired'
  | 'theme'
  | 'language'
  | 'choices'
  | 'openGames'
  | PlayerKey
  | `${PlayerKey}:${string}`
  | `lastSeen:${string}`
  | 'carriedOn'
  | 'liveGame'
  | 'ladderWins'
  | 'knowsWords'
  | 'lessons'
  | `lessons:${string}`
  | 'sharedBy'
  | 'puzzles'
  | 'engineOff'
  | 'muted'
  | 'reactionsMuted'
  | 'push'
  | 'announcement'
  | 'analytics'
>('localStorage');

export const savedForTab = safeStorage<
  'inGame' | 'roomId' | 'myColor' | 'playerId' | 'players' | 'reloadedAt' | 'suspension' | `local:${string}`
>('sessionStorage');
