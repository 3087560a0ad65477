import { SECOND } from '../../protocol/constants';
import type { Today } from '../../protocol/http';
import { useCall } from '../lib/query';
import { useDelay } from '../lib/timers';

export function useToday(): Today | undefined {
  const { data, refetch } = useCall('GET /today');
  useDelay(data ? data.nextIn + SECOND : null, () => void refetch(), data);
  return data;
}
