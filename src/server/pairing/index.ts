import { SECOND } from '../../protocol/constants';
import type { Live } from '../live';
import type { Matches } from '../matches';
import { inMilliseconds } from '../matches/match';
import type { Core } from '../platform/core';
import type { Feature } from '../platform/feature';
import { Job } from '../platform/jobs/job';
import { Queue } from './queue';

export function pairingFeature(core: Core, matches: Matches, live: Live): Feature {
  const queue = new Queue(core, matches);
  return {
    jobs: [new Job('Pairing', SECOND, core.log, () => queue.widen())],
    events: {
      'join-random': (caller, { clock, ...search }) =>
        live.seat(caller, (tx) => queue.join(tx, caller.userId, { ...search, clock: inMilliseconds(clock) })),
    },
  };
}
