import { expect } from 'vitest';

/** Makes a class with its teacher and pupils. `enter` logs a pupil in by their card, and `sit` also opens a socket. */
export async function createClass(site, names = ['Layla Haddad', 'Omar Nasser'], teacher = undefined) {
  teacher ??= await site.user();
  const { id, code } = (await teacher.http('POST /groups', { name: 'Class 5B', kind: 'class' })).body;
  const path = `/groups/${id}`;
  const made = await teacher.http(`POST ${path}/pupils`, { names });
  expect(made.status).toBe(201);

  async function enter({ loginCode }, details = {}) {
    const { status, body: pupil } = await site.http('POST /auth/card', {
      body: { code: loginCode, ...details },
    });
    expect(status).toBe(200);
    return Object.assign(pupil, {
      http: (route, body) => site.http(route, { body, token: pupil.accessToken }),
    });
  }

  async function sit(card) {
    const pupil = await enter(card);
    return Object.assign(pupil, await site.connect(pupil.accessToken));
  }
  return { id, code, path, teacher, cards: made.body.pupils, enter, sit };
}
