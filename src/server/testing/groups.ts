import { expect } from 'vitest';

/** Starts a group, and has these people open its link. */
export async function createGroup(owner, joiners = [], details = {}) {
  const { status, body } = await owner.http('POST /groups', { name: 'Olive club', kind: 'club', ...details });
  expect(status, JSON.stringify(body)).toBe(201);
  const path = `/groups/${body.id}`;
  const join = (who, code = body.code) => who.http('POST /groups/join', { code });
  for (const joiner of joiners) expect((await join(joiner)).status).toBe(200);
  return {
    ...body,
    path,
    join,
    read: async (who = owner, query = '') => (await who.http(`GET ${path}${query}`)).body,
    remove: (who, whom = who) => who.http(`DELETE ${path}/members/${whom.id}`, {}),
    promote: (who, whom) => who.http(`PUT ${path}/owners/${whom.id}`, {}),
  };
}
