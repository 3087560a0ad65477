import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CARD_ALPHABET, CARD_CODE_LENGTH, groupedCardCode, readCardCode } from '../../../protocol/card-codes';
import { DAY, HOUR, MINUTE } from '../../../protocol/constants';
import { hashToken } from '../../platform/ids';
import { createClass } from '../../testing/classes';
import { onEachDatabase } from '../../testing/site';
import { WRONG_CARDS_PER_ADDRESS, WRONG_CARDS_PER_SITE } from './card-login';
import { codeFrom } from './cards';

const REQUEST_ID = 'a request that is sent twice';

test.each(['acde-fh5k-2389', ' ACDE FHSK–Z3B9\u200f', 'شؤيث با٥ن ٢٣۸۹', 'http://10.0.0.5/card#ACDEFH5K2389'])(
  'reads the code in %j',
  (typed) => expect(readCardCode(typed)).toBe('ACDEFH5K2389'),
);

test('every place of a code takes every sign', () => {
  const codes = Array.from({ length: 1000 }, (_, index) => codeFrom('secret', index));
  for (let place = 0; place < CARD_CODE_LENGTH; place++)
    expect(new Set(codes.map((code) => code[place]))).toEqual(new Set(CARD_ALPHABET));
});

test('a year of guessing at 10,000 cards, from any number of addresses, has under one chance in 1,000', () => {
  const chance = ({ max, windowMs }) =>
    (((max * 365 * DAY) / windowMs) * 10_000) / CARD_ALPHABET.length ** CARD_CODE_LENGTH;
  expect(chance(WRONG_CARDS_PER_SITE)).toBeLessThan(1 / 1000);
  expect(chance(WRONG_CARDS_PER_ADDRESS)).toBeLessThan(1 / 25_000);
});

onEachDatabase((start, database) => {
  test('40 children behind one address get in within a minute, typos and all, and wrong codes are throttled', async () => {
    const site = await start({ TRUST_PROXY: '1' });
    const names = Array.from({ length: 40 }, (_, at) => `Pupil ${at + 1}`);
    const { cards } = await createClass(site, names);
    const tryCode = async (code, address = '192.0.2.1') =>
      site.http('POST /auth/card', { body: { code }, headers: { 'x-forwarded-for': address } });

    // The site's clock stands still, so all of this is within one minute.
    await Promise.all(
      cards.map(async ({ id, loginCode }) => {
        const wrongSign = (loginCode[0] === 'A' ? 'C' : 'A') + loginCode.slice(1);
        for (const typo of [wrongSign, loginCode.slice(1), `${loginCode}A`, `O${loginCode.slice(1)}`, ''])
          expect((await tryCode(typo)).body.code).toBe('WRONG_CARD');
        expect((await tryCode(groupedCardCode(loginCode).toLowerCase())).body.id).toBe(id);
      }),
    );
    for (let wrong = 200; wrong < WRONG_CARDS_PER_ADDRESS.max; wrong++) await tryCode('wrong');
    expect((await tryCode(cards[0].loginCode)).status).toBe(429);
    expect((await tryCode(cards[0].loginCode, '192.0.2.2')).status).toBe(200);

    const left = WRONG_CARDS_PER_SITE.max - WRONG_CARDS_PER_ADDRESS.max;
    await site.app.core.throttle.add([WRONG_CARDS_PER_SITE, 'site'], left - 1);
    expect((await tryCode('wrong', '192.0.2.3')).status).toBe(400);
    expect((await tryCode('wrong', '192.0.2.4')).status).toBe(429);
    await site.jump(MINUTE);
    expect((await tryCode(cards[0].loginCode)).status).toBe(200);

    const files =
      database === 'sqlite' ? readdirSync(site.env.DATA_DIR).filter((name) => /sqlite/.test(name)) : [];
    const kept = [
      JSON.stringify([site.logged, await site.sql.selectFrom('pupil_cards').selectAll().execute()]),
      ...files.map((name) => readFileSync(join(site.env.DATA_DIR, name), 'latin1')),
    ].join();
    const secrets = cards.flatMap(({ loginCode }) => [loginCode, hashToken(loginCode)]);
    expect(secrets.filter((secret) => kept.includes(secret))).toEqual([]);
  });

  test('a repeat makes nothing new, a new card ends the old one, and a shared login ends in 8 hours', async () => {
    const site = await start();
    const { teacher, path, cards, enter } = await createClass(site);
    const twice = (route, body) =>
      Promise.all(
        [1, 2].map(async () => (await teacher.http(route, { ...body, requestId: REQUEST_ID })).body),
      );

    const [first, second] = await twice(`POST ${path}/pupils`, { names: '1. Dick Cockburn\n2. Sara Ali' });
    expect(second).toEqual(first);
    expect(first.pupils.map(({ name }) => name)).toEqual(['Dick Cockburn', 'Sara Ali']);
    expect((await teacher.http(`GET ${path}/progress`)).body.pupils).toHaveLength(4);
    const tooMany = await teacher.http(`POST ${path}/pupils`, { names: Array(196).fill('Sara Ali') });
    expect(tooMany.body.code).toBe('GROUP_FULL');
    expect((await teacher.http(`POST ${path}/pupils`, { names: ' \n' })).status).toBe(400);

    const before = await enter(cards[0]);
    const [replaced, again] = await twice(`POST ${path}/cards`, { pupilIds: [before.id] });
    expect(again).toEqual(replaced);
    expect((await before.http('GET /auth/me')).status).toBe(401);
    expect((await site.http('POST /auth/card', { body: { code: cards[0].loginCode } })).status).toBe(400);

    const logins = [await enter(replaced.pupils[0]), await enter(replaced.pupils[0], { isOwnDevice: true })];
    const refreshAll = () =>
      Promise.all(logins.map(async (body) => (await site.http('POST /auth/refresh-token', { body })).status));
    await site.jump(8 * HOUR - MINUTE);
    expect(await refreshAll()).toEqual([200, 200]);
    await site.jump(MINUTE);
    expect(await refreshAll()).toEqual([403, 200]);
  });

  test('a list that is sent again with no id gets the same cards, unless its pupils have gone', async () => {
    const site = await start();
    const { teacher, path, cards, enter } = await createClass(site, ['Sara Ali']);
    const add = async (more) =>
      (await teacher.http(`POST ${path}/pupils`, { names: ['Sara Ali'], ...more })).body.pupils;
    expect(await add()).toEqual(cards);

    await teacher.http(`POST ${path}/pupils/${cards[0].id}/remove`, {});
    const [afresh, repeated] = await Promise.all([add(), add()]);
    expect(repeated).toEqual(afresh);
    expect((await enter(afresh[0])).id).not.toBe(cards[0].id);
    await add({ requestId: REQUEST_ID });
    await site.jump(10 * MINUTE);
    await add();
    expect((await teacher.http(`GET ${path}/progress`)).body.pupils).toHaveLength(3);
  });

  test('a released pupil’s login on a shared computer ends in 8 hours, however much it is used', async () => {
    const site = await start();
    const { teacher, path, cards, enter } = await createClass(site, ['Sara Ali']);
    await teacher.http(`POST ${path}/pupils/${cards[0].id}/release`, {});
    const logins = [await enter(cards[0]), await enter(cards[0], { isOwnDevice: true })];
    const refresh = async (body) => (await site.http('POST /auth/refresh-token', { body })).status;
    await site.jump(7 * HOUR);
    expect([await refresh(logins[0]), await refresh(logins[1])]).toEqual([200, 200]);
    await site.jump(HOUR);
    expect([await refresh(logins[1]), await refresh(logins[0])]).toEqual([200, 403]);
  });
});
