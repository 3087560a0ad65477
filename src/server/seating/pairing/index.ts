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
import { readWaiting } from './waiting';

export function pairingFeature(core: Core, matches: Matches, live: Live): Feature {
  const queue = new Queue(core, matches, live);
  const daysQueue = new DaysQueue(core, matches);
  const tableQueue = new TableQueue(core, matches);

  async function seatWaiting(): Promise<void> {
    const { pairs, tables } = await readWaiting(core.db, core.now());
    await tableQueue.gather(tables).finally(() => queue.pairWaiting(pairs));
  }

  return {
    jobs: [new Job('Pairing', SECOND, core.log, seatWaiting)],
    events: {
      async 'join-random'(caller, payload) {
        const options = await optionsFor(core.db.read, caller.userId, payload);
        const search = { ...payload, options, clock: inMilliseconds(payload.clock) };
        refuseUnlessPaceFits(search);
        if (!isForTwo(games[search.gameType], options))
          return live.seat(caller, search, (tx) => tableQueue.join(tx, caller.userId, search));
        const { daysPerMove } = payload;
        if (!daysPerMove) return queue.join(caller, search);
        return live.seat(caller, search, (tx, start) =>
          daysQueue.join(tx, caller.userId, { ...search, daysPerMove }, start),
        );
      },
    },
  };
}
