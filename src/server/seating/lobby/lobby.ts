import { LIMITS, SECOND } from '../../../protocol/constants';
import type { Lobby } from '../../../protocol/http';
import type { LiveLobby } from '../../../protocol/socket';
import { inSeconds, liveRandomMatches } from '../../matches';
import { readWaiting } from '../pairing/waiting';
import type { QueuedPlayer } from '../pairing/waiting';
import type { Core } from '../../platform/core';
import { blocksAround } from '../../people';
import type { Blocks } from '../../people';
import type { Viewer } from './viewer';

/** A change made on another server shows in the lobby within this time. */
const FRESH_FOR = SECOND;

/** Players who wait on the same terms are merged into one line. The longest wait comes first. */
function seeksOf(waiters: QueuedPlayer[]): Lobby['seeks'] {
  const seeks = new Map<string, Lobby['seeks'][number]>();
  for (const { gameType, options, clock, pool, isGuest, allowsGuests } of waiters) {
    const key = `${pool} ${isGuest}`;
    const seek = seeks.get(key) ?? {
      gameType,
      options,
      clock: inSeconds(clock),
      rated: !isGuest,
      waiting: 0,
      openToGuests: 0,
    };
    seeks.set(key, {
      ...seek,
      waiting: seek.waiting + 1,
      openToGuests: seek.openToGuests + Number(allowsGuests),
    });
  }
  return [...seeks.values()].slice(0, LIMITS.seeks);
}

/** Caches a read for a second, so that everyone who asks in that time shares one query. */
class CachedRead<T> {
  private latest: { at: number; value: Promise<T> } | null = null;

  constructor(
    private readonly now: () => number,
    private readonly read: () => Promise<T>,
  ) {}

  get(): Promise<T> {
    if (!this.latest || this.now() - this.latest.at >= FRESH_FOR)
      this.latest = { at: this.now(), value: this.read() };
    return this.latest.value;
  }

  forget(): void {
    this.latest = null;
  }
}

/** Reads how many players are online and who is waiting. The result names nobody, so all can share it. */
export class LobbyReader {
  private readonly queue: CachedRead<QueuedPlayer[]>;
  private readonly blocks: CachedRead<Blocks>;
  private readonly onlineAnywhere: CachedRead<number>;
  private readonly featured: CachedRead<string | null>;
  private lastFeatured = '';

  constructor(private readonly core: Core) {
    const { db, now } = core;
    this.queue = new CachedRead(now, async () => (await readWaiting(db, now())).pairs);
    // Blocks are read for the waiting players, because they are few and the viewers may be thousands.
    this.blocks = new CachedRead(now, async () =>
      blocksAround(
        db.read,
        (await this.queue.get()).map(({ userId }) => userId),
      ),
    );
    this.onlineAnywhere = new CachedRead(now, () => this.countOnline());
    this.featured = new CachedRead(now, () => this.chooseFeatured());
  }

  /** Drops the cached queue, so that a change made on this server shows at once. */
  queueChanged(): void {
    this.queue.forget();
    this.blocks.forget();
  }

  /** A pupil is shown only their classmates' searches, and no featured match, which is one between strangers. */
  async read(classId?: string): Promise<LiveLobby> {
    const { hub, relay } = this.core;
    const online = Math.max(hub.users.size, relay ? await this.onlineAnywhere.get() : 0);
    const waiters = (await this.queue.get()).filter((waiter) => waiter.classId === classId);
    return { online, seeks: seeksOf(waiters), featured: classId ? null : await this.featured.get() };
  }

  /**
   * Reads the lobby once, and returns a function that narrows it to the players with whom a given viewer
   * would be paired at once.
   */
  async readForViewers(): Promise<(viewer: Viewer) => Promise<LiveLobby>> {
    const lobby = await this.read();
    const [waiters, blocks] = await Promise.all([this.queue.get(), this.blocks.get()]);
    return async (viewer) => ({
      ...(viewer.classId ? await this.read(viewer.classId) : lobby),
      seeks: seeksOf(await viewer.opponentsAmong(waiters, blocks)),
    });
  }

  private async countOnline(): Promise<number> {
    const counted = this.core.db.read
      .selectFrom('presence')
      .select(({ fn }) => fn.count<number>('user_id').distinct().as('count'));
    return (await counted.executeTakeFirstOrThrow()).count;
  }

  /** The featured match stays the same until it ends, and then the newest one takes its place. */
  private async chooseFeatured(): Promise<string | null> {
    const live = liveRandomMatches(this.core.db.read, null);
    const match =
      (await live.where('id', '=', this.lastFeatured).executeTakeFirst()) ??
      (await live.orderBy('created_at', 'desc').limit(1).executeTakeFirst());
    this.lastFeatured = match?.id ?? '';
    return match?.id ?? null;
  }
}
