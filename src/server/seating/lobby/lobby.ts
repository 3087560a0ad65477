import { sql } from 'kysely';
import { LIMITS, SECOND } from '../../../protocol/constants';
import type { Lobby } from '../../../protocol/http';
import type { LiveLobby } from '../../../protocol/socket';
import { inSeconds } from '../../matches';
import { readWaiters } from '../pairing/waiting';
import type { Waiter } from '../pairing/waiting';
import type { Core } from '../../platform/core';
import { blocksAround } from '../../people';
import type { Blocks } from '../../people';
import type { Viewer } from './viewer';

/** What another server changes shows within this long. */
const FRESH_FOR = SECOND;

/** Those who wait on the same terms make one line. The longest wait comes first. */
function seeksOf(waiters: Waiter[]): Lobby['seeks'] {
  const seeks = new Map<string, Lobby['seeks'][number]>();
  for (const { gameType, options, clock, pool, isGuest, allowsGuests } of waiters.toSorted(
    (a, b) => a.since - b.since,
  )) {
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

/** A reading that all who ask within a second share. */
class Reading<T> {
  private latest: { at: number; value: Promise<T> } | null = null;

  constructor(
    private readonly now: () => number,
    private readonly take: () => Promise<T>,
  ) {}

  get(): Promise<T> {
    if (!this.latest || this.now() - this.latest.at >= FRESH_FOR)
      this.latest = { at: this.now(), value: this.take() };
    return this.latest.value;
  }

  forget(): void {
    this.latest = null;
  }
}

/** Who is here and who is waiting. It names nobody, and one reading serves everyone. */
export class LobbyReader {
  private readonly waiters: Reading<Waiter[]>;
  private readonly blocks: Reading<Blocks>;
  private readonly onlineAnywhere: Reading<number>;
  private readonly featured: Reading<string | null>;
  private lastFeatured = '';

  constructor(private readonly core: Core) {
    const { db, now } = core;
    this.waiters = new Reading(now, () => readWaiters(db, now()));
    // Blocks are read from the side of those who wait, because they are few and those who look may be thousands.
    this.blocks = new Reading(now, async () =>
      blocksAround(
        db.read,
        (await this.waiters.get()).map(({ userId }) => userId),
      ),
    );
    this.onlineAnywhere = new Reading(now, () => this.countOnline());
    this.featured = new Reading(now, () => this.chooseFeatured());
  }

  /** A change made on this server shows at once. */
  queueChanged(): void {
    this.waiters.forget();
    this.blocks.forget();
  }

  async read(): Promise<LiveLobby> {
    const { hub, relay } = this.core;
    const online = Math.max(hub.users.size, relay ? await this.onlineAnywhere.get() : 0);
    return { online, seeks: seeksOf(await this.waiters.get()), featured: await this.featured.get() };
  }

  /** Returns a function that lists, from one reading, only those with whom a viewer would be paired at once. */
  async readForViewers(): Promise<(viewer: Viewer) => Promise<LiveLobby>> {
    const lobby = await this.read();
    const [waiters, blocks] = await Promise.all([this.waiters.get(), this.blocks.get()]);
    return async (viewer) => ({ ...lobby, seeks: seeksOf(await viewer.opponentsAmong(waiters, blocks)) });
  }

  private async countOnline(): Promise<number> {
    const counted = this.core.db.read
      .selectFrom('presence')
      .select(({ fn }) => fn.count<number>('user_id').distinct().as('count'));
    return (await counted.executeTakeFirstOrThrow()).count;
  }

  /** The same game until it ends, and then the newest. */
  private async chooseFeatured(): Promise<string | null> {
    const live = this.core.db.read
      .selectFrom('matches')
      .select('id')
      // Literals, because a partial index cannot be matched against parameters.
      .where('status', '=', sql.lit('playing'))
      .where('kind', '=', sql.lit('random'));
    const match =
      (await live.where('id', '=', this.lastFeatured).executeTakeFirst()) ??
      (await live.orderBy('created_at', 'desc').limit(1).executeTakeFirst());
    this.lastFeatured = match?.id ?? '';
    return match?.id ?? null;
  }
}
