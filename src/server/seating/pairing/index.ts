import { games } from '../../../games';
import { isForTwo } from '../../../games/game';
import { SECOND } from '../../../protocol/constants';
import type { Live, Matches } from '../../matches';
import { inMilliseconds, optionsFor, refuseUnlessPaceFits } from '../../matches';
import type { Core } from '../../platform/core';
import type { Feature } from '../../platform/feature';
import { Job } from '../../platform/jobs/job';
import { DaysQueue } from './days-queue';
import { Queue } from './queue';
import { TableQueue } from './table-queue';

export function pairingFeature(core: Core, matches: Matches, live: Live): Feature {
  const queue = new Queue(core, matches);
  const daysQueue = new DaysQueue(core, matches);
  const tableQueue = new TableQueue(core, matches);
  return {
    jobs: [
      new Job('Pairing', SECOND, core.log, () => queue.pairWaiting()),
      new Job('Gathering tables', SECOND, core.log, () => tableQueue.gather()),
    ],
    events: {
      async 'join-random'(caller, payload) {
        const options = await optionsFor(core.db.read, caller.userId, payload);
        const search = { ...payload, options, clock: inMilliseconds(payload.clock) };
        refuseUnlessPaceFits(search);
        if (!isForTwo(games[search.gameType], options))
          return live.seat(caller, search, (tx) => tableQueue.join(tx, caller.userId, search));
        const { daysPerMove } = payload;
        return live.seat(caller, search, (tx, start) =>
          daysPerMove
            ? daysQueue.join(tx, caller.userId, { ...search, daysPerMove }, start)
            : queue.join(tx, caller.userId, search, start),
        );
      },
    },
  };
}
