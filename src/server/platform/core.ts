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

/** What every feature is given. Time and randomness are passed in, so that tests need not sleep. */
export interface Core {
  settings: Settings;
  db: Database;
  hub: Hub;
  /** Null when this is the only server. */
  relay: Relay | null;
  throttle: Throttle;
  passwords: Passwords;
  bots: Bots;
  workers: Workers;
  calendar: Calendar;
  /** Every feature, for one that has to tell the others of something. The list is filled before the server listens. */
  features: readonly Feature[];
  log: Logger;
  metrics: Metrics;
  now: () => number;
  wait: (ms: number) => Promise<void>;
  /** Secret layouts are dealt with it, so it must be unpredictable. */
  random: Random;
  /** The origin that mail links point to. */
  origin: () => string;
}

export const isoTime = (ms: number): string => new Date(ms).toISOString();
