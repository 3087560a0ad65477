import type { UseQueryResult } from '@tanstack/react-query';
import { SECOND } from '../../../protocol/constants';
import type { GroupPeriod } from '../../../protocol/groups';
import type { Group } from '../../../protocol/http';
import { usePolledCall } from '../../lib/query';

/** The server does not push who is online or which tables are open, so the page polls. */
const REFRESH = 5 * SECOND;

export const useGroup = (id: string, period: GroupPeriod = 'weekly'): UseQueryResult<Group> =>
  usePolledCall(REFRESH, 'GET /groups/:id', { params: { id }, query: { period } });
