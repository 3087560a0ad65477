import type { Language } from '../../protocol/constants';
import type { TFunction } from '../../protocol/strings';
import { call } from './api';
import { beginSession, currentUser } from './session';
import { suggestName } from './suggest-name';

/** Makes the visitor a guest, under a name that they can change later. */
export async function becomeGuest(t: TFunction, language: Language): Promise<void> {
  const login = await call('POST /auth/guest', { body: { name: suggestName(t), language } });
  // Someone who has signed in meanwhile, in another tab, stays who they are.
  if (!currentUser.get()) beginSession(login);
}
