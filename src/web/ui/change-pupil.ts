import type { TFunction } from '../../protocol/strings';
import { logOut } from '../lib/log-out';
import { confirmLogOut } from './confirm-log-out';

/** The page is loaded afresh, so that nothing of this pupil stays in its memory. */
export async function changePupil(t: TFunction): Promise<void> {
  if (!(await confirmLogOut(t))) return;
  logOut();
  location.replace('/card');
}
