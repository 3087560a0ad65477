import { setAdmin } from '../site/operations/users';
import { readSettings } from '../platform/settings';

/** Returns a member with a socket open, who was made an admin as `dorak admin` does it. */
export async function adminOf(site) {
  const admin = await site.player({ firstName: 'Huda', lastName: 'Saleh' });
  await setAdmin(readSettings(site.env), admin.email, true);
  // While a commit of its own is being synced, the server's reads do not see another connection's.
  await site.app.core.db.transaction(() => Promise.resolve());
  return admin;
}
