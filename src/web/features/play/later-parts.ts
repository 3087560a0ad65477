// No first move needs these, so someone who comes by an invite link gets their board without waiting for them.
import { later } from '../../lib/later';

export const OwnResult = later(async () => (await import('./OwnResult')).OwnResult);
export const TournamentResult = later(async () => (await import('./TournamentResult')).TournamentResult);
export const TournamentOver = later(async () => (await import('./TournamentResult')).TournamentOver);
export const SharedDevicePanel = later(async () => (await import('./SharedDevicePanel')).SharedDevicePanel);

/** This may list other games, so it is fetched only when it is shown. */
export const Waiting = later(async () => (await import('./Waiting')).Waiting);

/** The network may be gone by the time that a game ends, so its ending is fetched as it begins. */
export async function loadEndings(): Promise<void> {
  await Promise.all(
    [OwnResult, TournamentResult, TournamentOver, SharedDevicePanel].map(({ load }) => load()),
  );
}
