import type { UseQueryResult } from '@tanstack/react-query';
import { SECOND } from '../../../protocol/constants';
import type { GroupPeriod } from '../../../protocol/groups';
import type { Group } from '../../../protocol/http';
import { getCached, usePolledCall } from '../../lib/query';

/** The server does not push who is online or which tables are open, so the page polls. */
const REFRESH = 5 * SECOND;

/** A large group's reply is long, and many people ask for it at once. */
const LARGE = { members: 50, refresh: 15 * SECOND };

export function useGroup(id: string, period: GroupPeriod = 'weekly'): UseQueryResult<Group> {
  const input = { params: { id }, query: { period } };
  const isLarge = (getCached('GET /groups/:id', input)?.memberCount ?? 0) > LARGE.members;
  return usePolledCall(isLarge ? LARGE.refresh : REFRESH, 'GET /groups/:id', input);
}
