import { call } from './api';
import { checkedLogin, saveUser } from './session';
import { saved } from './storage';

/** Brings the stored user up to date. A refusal ends the session, and with no answer they stand as they are. */
export async function refreshUser(): Promise<void> {
  const login = saved.get('refreshToken');
  const user = await call('GET /auth/me').catch(() => null);
  if (!user || saved.get('refreshToken') !== login) return;
  checkedLogin.set(login);
  saveUser(user);
}
