import { refetchCall } from '../lib/query';

/** Call this after any change to a group. Even one that seems to have failed may have been made. */
export function rereadGroups(): void {
  refetchCall('GET /groups');
  refetchCall('GET /groups/:id');
  refetchCall('GET /groups/:id/season');
}
