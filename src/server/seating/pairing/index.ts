import { SECOND } from '../../../protocol/constants';
import type { Live, Matches } from '../../matches';
import { inMilliseconds, optionsFor, refuseUnlessForTwo } from '../../matches';
import type { Core } from '../../platform/core';
import type { Feature } from '../../platform/feature';
import { Job } from '../../platform/jobs/job';
import { Queue } from './queue';

export function pairingFeature(core: Core, matches: Matches, live: Live): Feature {
  const queue = new Queue(core, matches);
  return {
    jobs: [new Job('Pairing', SECOND, core.log, () => queue.pairWaiting())],
    events: {
      async 'join-random'(caller, payload) {
        refuseUnlessForTwo(payload.gameType);
        const options = await optionsFor(core.db.read, caller.userId, payload);
        const search = { ...payload, options, clock: inMilliseconds(payload.clock) };
        return live.seat(caller, search, (tx, start) => queue.join(tx, caller.userId, search, start));
      },
    },
  };
}
