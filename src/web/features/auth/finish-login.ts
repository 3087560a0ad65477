import type { Language } from '../../../protocol/constants';
import type { LoggedIn } from '../../../protocol/http';
import type { TFunction } from '../../../protocol/strings';
import { call } from '../../lib/api';
import { logOut } from '../../lib/log-out';
import { beginSession, currentUser } from '../../lib/session';
import { saved } from '../../lib/storage';
import { toast } from '../../ui/toasts';

export function finishLogin(t: TFunction, language: Language, login: LoggedIn): void {
  // A guest's login would otherwise live on, and go on sending its pushes to this browser.
  if (currentUser.get()) logOut();
  // The guard sees the session begin, and goes on to the page that asked for it.
  beginSession(login);
  if (login.returningToken) saved.set('returningToken', login.returningToken);
  toast(t('registration:loginSuccess'));
  if (login.language !== language) call('PUT /users/language', { body: { language } }).catch(() => undefined);
}
