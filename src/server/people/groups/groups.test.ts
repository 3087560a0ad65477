// How people enter and leave groups, and what owners can do.
import { expect, test } from 'vitest';
import { DAY } from '../../../protocol/constants';
import { PASSWORD } from '../../testing/client';
import { createGroup } from '../../testing/groups';
import { adminOf } from '../../testing/moderation';
import { onEachDatabase } from '../../testing/site';

const REQUEST_ID = 'a-request-of-enough-length';
const ownersOf = ({ members }) => members.filter(({ role }) => role === 'owner').map(({ userId }) => userId);
const codesOf = (replies) =>
  replies.map(({ status, body }) => body.code?.match(/^[A-Z_]+$/)?.[0] ?? status).sort();

onEachDatabase((start) => {
  test('a guest starts a club, whose link works as a chat app leaves it and tells a stranger only its name', async () => {
    const site = await start();
    const [owner, joiner, stranger] = [
      await site.guest('Salma'),
      await site.guest('Omar'),
      await site.guest(),
    ];
    const club = await createGroup(owner, [], { requestId: REQUEST_ID });
    expect(await createGroup(owner, [], { requestId: REQUEST_ID })).toMatchObject({
      id: club.id,
      code: club.code,
    });
    const pasted = `Join us: \u200f${site.origin}/group/${club.code.toUpperCase()}?lng=ar).`;
    for (const code of [pasted, club.code])
      expect((await club.join(joiner, code)).body).toEqual({ id: club.id, isWaiting: false });
    expect((await joiner.http('GET /groups')).body).toEqual([
      { id: club.id, name: 'Olive club', kind: 'club', role: 'member', memberCount: 2 },
    ]);
    expect([(await club.read()).code, (await club.read(joiner)).code]).toEqual([club.code, undefined]);

    expect((await site.http(`GET /group-links/${club.code}`)).body).toEqual({
      kind: 'club',
      name: 'Olive club',
      id: null,
      isWaiting: false,
    });
    const ownersCalls = [
      ['PUT', ''],
      ['POST', '/new-link'],
      ['POST', '/new-season'],
      ['PUT', `/owners/${joiner.id}`],
      ['DELETE', `/members/${owner.id}`],
      ['DELETE', ''],
    ];
    for (const [method, rest] of [['GET', ''], ['GET', '/season'], ...ownersCalls]) {
      const ask = (who, path) =>
        who.http(`${method} ${path}${rest}`, method === 'GET' ? undefined : { name: 'Mine' });
      const [real, invented] = [await ask(stranger, club.path), await ask(stranger, '/groups/nothing')];
      expect([real.status, real.body]).toEqual([404, invented.body]);
      expect((await ask(joiner, club.path)).status).toBe(method === 'GET' ? 200 : 403);
    }
    for (const route of ['POST /groups', `PUT ${club.path}`])
      expect((await owner.http(route, { name: 'fuck club' })).body.errors).toEqual([
        { field: 'name', key: 'validation.nameRefused' },
      ]);
  });

  test('an owner renames, removes, replaces the link and closes, and a repeat does no harm', async () => {
    const site = await start();
    const [owner, second, pest, blocked] = await Promise.all([1, 2, 3, 4].map(() => site.guest()));
    const club = await createGroup(owner, [second, pest]);
    await owner.http(`PUT /blocks/${blocked.id}`, {});
    expect((await club.join(blocked)).status).toBe(404);
    for (let time = 0; time < 2; time++) {
      expect((await club.promote(owner, second)).status).toBe(200);
      expect((await second.http(`PUT ${club.path}`, { name: 'Fig club' })).status).toBe(200);
      expect((await club.remove(second, pest)).status).toBe(200);
    }
    expect(await club.read()).toMatchObject({ name: 'Fig club', memberCount: 2 });
    expect(codesOf([await club.join(pest), await pest.http(`GET ${club.path}`)])).toEqual(
      Array(2).fill('GROUP_NOT_FOUND'),
    );

    const replace = async () =>
      (await owner.http(`POST ${club.path}/new-link`, { requestId: REQUEST_ID })).body.code;
    const code = await replace();
    expect(await replace()).toBe(code);
    expect([(await club.join(pest)).status, (await club.join(pest, code)).status]).toEqual([404, 200]);
    expect((await pest.http('GET /users/export')).body.groups).toMatchObject([
      { name: 'Fig club', role: 'member' },
    ]);

    expect((await second.http(`DELETE ${club.path}`, {})).status).toBe(200);
    expect((await owner.http('GET /groups')).body).toEqual([]);
    expect((await club.join(pest, code)).status).toBe(404);
  });

  test('a class’s link lets nobody in, until a teacher makes them a teacher', async () => {
    const site = await start();
    const [teacher, other, guest] = [await site.user(), await site.user(), await site.guest()];
    expect((await guest.http('POST /groups', { name: 'Year 4', kind: 'class' })).status).toBe(403);
    const year = await createGroup(teacher, [], { name: 'Year 4', kind: 'class' });
    expect((await year.join(guest)).status).toBe(403);
    expect((await year.join(other)).body.isWaiting).toBe(true);
    expect((await other.http(`GET /group-links/${year.code}`)).body).toEqual({
      kind: 'class',
      name: null,
      id: null,
      isWaiting: true,
    });
    expect([(await year.read(other)).code, (await other.http('GET /groups')).body]).toEqual([
      'GROUP_NOT_FOUND',
      [],
    ]);
    expect(await year.read()).toMatchObject({ memberCount: 1, waiting: [{ userId: other.id }] });
    await year.promote(teacher, other);
    expect(await year.read(other)).toMatchObject({ role: 'owner', memberCount: 2, waiting: [] });
  });

  test('a club always has an owner, whether the last one leaves, is deleted, is suspended for good or expires', async () => {
    const site = await start();
    const [first, guest, admin, last] = [
      await site.guest(),
      await site.guest(),
      await adminOf(site),
      await site.guest(),
    ];
    const [deleted, suspended] = [await site.user(), await site.user()];
    const club = await createGroup(first);
    for (const joiner of [guest, deleted, suspended, last]) {
      site.clock.now += 1;
      await club.join(joiner);
    }
    const lonely = await createGroup(guest);
    for (let time = 0; time < 2; time++) expect((await club.remove(first)).status).toBe(200);
    expect(ownersOf(await club.read(last))).toEqual([deleted.id]);
    await deleted.http('POST /users/delete', { password: PASSWORD });
    expect(ownersOf(await club.read(last))).toEqual([suspended.id]);
    await admin.http(`POST /admin/users/${suspended.id}/suspend`, { reason: 'Because' });
    expect(await club.read(last)).toMatchObject({ memberCount: 2 });
    expect(ownersOf(await club.read(last))).toEqual([guest.id]);

    guest.close();
    await expect
      .poll(async () => (await club.read(last)).members.filter(({ isOnline }) => isOnline).length)
      .toBe(1);
    for (const days of [20, 11]) await site.jump(days * DAY);
    const rows = await site.sql
      .selectFrom('group_members')
      .selectAll()
      .where('user_id', '!=', suspended.id)
      .execute();
    expect(rows).toMatchObject([{ group_id: club.id, user_id: last.id, role: 'owner' }]);
    expect((await site.http(`GET /group-links/${lonely.code}`)).status).toBe(404);
  });

  test('the limits of 200 members and 20 groups hold when requests race', async () => {
    const site = await start();
    const [owner, ...racers] = await Promise.all([1, 2, 3, 4, 5].map(() => site.guest()));
    const club = await createGroup(owner);
    await site.app.core.db.transaction(async ({ sql }) => {
      const ids = Array.from({ length: 197 }, (_, at) => `member${at}`);
      const user = { status: 'member', first_name: 'Member', last_name: '', language: 'en', created_at: 0 };
      await sql
        .insertInto('users')
        .values(ids.map((id) => ({ ...user, id, friend_code: id })))
        .execute();
      const member = { group_id: club.id, role: 'member', joined_at: 0 };
      await sql
        .insertInto('group_members')
        .values(ids.map((user_id) => ({ ...member, user_id })))
        .execute();
    });
    expect(codesOf(await Promise.all(racers.map((racer) => club.join(racer))))).toEqual([
      200,
      200,
      'GROUP_FULL',
      'GROUP_FULL',
    ]);
    expect((await club.read()).standings).toHaveLength(200);

    const others = [await createGroup(racers[0]), await createGroup(racers[1])];
    for (let count = 1; count < 19; count++) await createGroup(owner);
    const replies = await Promise.all([
      ...others.map((other) => other.join(owner)),
      owner.http('POST /groups', { name: 'One more' }),
    ]);
    expect(replies.filter(({ body }) => body.code === 'TOO_MANY_GROUPS')).toHaveLength(2);
    expect((await owner.http('GET /groups')).body).toHaveLength(20);
  });
});
