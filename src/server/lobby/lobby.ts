import { sql } from 'kysely';
import { LIMITS, SECOND } from '../../protocol/constants';
import type { Lobby } from '../../protocol/http';
import type { LiveLobby } from '../../protocol/socket';
import { inSeconds } from '../matches/match';
import { readWaiters } from '../pairing/waiting';
import type { Waiter } from '../pairing/waiting';
import type { Core } from '../platform/core';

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

/** Who is here and who is waiting. It names nobody and is the same for everyone, so one reading serves them all. */
export class LobbyReader {
  private readonly seeks: Reading<Lobby['seeks']>;
  private readonly onlineAnywhere: Reading<number>;
  private readonly featured: Reading<string | null>;
  private lastFeatured = '';

  constructor(private readonly core: Core) {
    const { db, now } = core;
    this.seeks = new Reading(now, async () => seeksOf(await readWaiters(db, now())));
    this.onlineAnywhere = new Reading(now, () => this.countOnline());
    this.featured = new Reading(now, () => this.chooseFeatured());
  }

  /** A change made on this server shows at once. */
  queueChanged(): void {
    this.seeks.forget();
  }

  async read(): Promise<LiveLobby> {
    const { hub, relay } = this.core;
    const online = Math.max(hub.users.size, relay ? await this.onlineAnywhere.get() : 0);
    return { online, seeks: await this.seeks.get(), featured: await this.featured.get() };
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
