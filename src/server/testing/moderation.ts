import { dorak } from './process';

/** A member with a socket open, made an admin in the only way there is. */
export async function adminOf(site) {
  const admin = await site.player({ firstName: 'Huda', lastName: 'Saleh' });
  const { code, output } = await dorak(site.env, 'admin', admin.email);
  if (code !== 0) throw new Error(output);
  return admin;
}
