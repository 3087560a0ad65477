import type { Logger } from 'pino';
import type { Random } from '../../games/game';
import type { Calendar } from './calendar';
import type { Relay } from './cluster/relay';
import type { Database } from '../storage/database';
import type { Feature } from './feature';
import type { Metrics } from './metrics';
import type { Settings } from './settings';
import type { Hub } from './sockets/hub';
import type { Throttle } from './throttle';
import type { Bots } from './workers/bots';
import type { Passwords } from './workers/passwords';
import type { Workers } from './workers/workers';

/** Every feature is given these services. Time and randomness are among them, so that tests can control both. */
export interface Core {
  settings: Settings;
  db: Database;
  hub: Hub;
  /** The relay is null when this is the only server. */
  relay: Relay | null;
  throttle: Throttle;
  passwords: Passwords;
  bots: Bots;
  workers: Workers;
  calendar: Calendar;
  /** A feature uses this list to call the hooks of the others. It is filled before the server listens. */
  features: readonly Feature[];
  log: Logger;
  metrics: Metrics;
  now: () => number;
  wait: (ms: number) => Promise<void>;
  /** Secret layouts are dealt with this generator, so it must be unpredictable. */
  random: Random;
  /** Returns the origin that links in mail point to. */
  origin: () => string;
}

export const isoTime = (ms: number): string => new Date(ms).toISOString();
