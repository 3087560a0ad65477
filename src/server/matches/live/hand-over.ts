import { SECOND } from '../../../protocol/constants';
import type { Core } from '../../platform/core';
import { Job } from '../../platform/jobs/job';
import type { Relay } from '../../platform/cluster/relay';

const TOPIC = 'healthy';
/** This is long enough to ignore servers that come back from a shared outage a moment apart. */
const HAND_OVER_AFTER = 3 * SECOND;

/**
 * A server that has lost the database while others have it would hold its players until their grace ran out.
 * So healthy servers say that they are, and one that keeps hearing so lets its players go and reconnect there.
 */
export function handOverWhenCutOff(
  { now, log }: Core,
  relay: Relay,
  isHealthy: () => boolean,
  letPlayersGo: () => void,
): Job {
  let aloneSince: number | null = null;
  void relay.listen(TOPIC, () => {
    aloneSince = isHealthy() ? null : (aloneSince ?? now());
    if (aloneSince !== null && now() - aloneSince >= HAND_OVER_AFTER) letPlayersGo();
  });
  return new Job('Telling other servers', SECOND, log, () =>
    Promise.resolve(isHealthy() ? relay.send(TOPIC, null) : undefined),
  );
}
