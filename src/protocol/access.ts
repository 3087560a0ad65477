/** Roles are listed from the least to the most privileged. A guest is a player without an account. */
const ROLES = ['guest', 'member', 'admin'] as const;
export type Role = (typeof ROLES)[number];

/** The least role that a call or an event needs. `open` needs no token at all. */
export type Access = 'open' | Role;

export const mayUse = (role: Role, access: Access): boolean =>
  access === 'open' || ROLES.indexOf(role) >= ROLES.indexOf(access);
