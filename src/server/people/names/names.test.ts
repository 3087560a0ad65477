import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { resources } from '../../../locales';
import { PASSWORD, newEmail } from '../../testing/client';
import { adminOf } from '../../testing/moderation';
import { onEachDatabase } from '../../testing/site';
import { createTournament } from '../../testing/tournaments';
import { isRefused } from './filter';
import { glyphsOf } from './glyphs';

const NO_WORDS = { blocked: new Set(), allowed: new Set(), siteNames: [] };
const refused = (names) => names.filter((name) => isRefused(name, NO_WORDS));
const listOf = (text) => text.trim().split(/\s*[,\n]\s*/);

// Model-written. Many were chosen for having a rude word inside them.
const REAL = listOf(readFileSync(new URL('real-names.txt', import.meta.url), 'utf8'));

test('no real name is refused, whole, in capitals or with a number', () => {
  expect(REAL.length).toBeGreaterThan(350);
  expect(refused(REAL.flatMap((name) => [name, name.toUpperCase(), `${name} 455`, `${name}2012`]))).toEqual(
    [],
  );
});

test('nor is a name that the site suggests, or an ordinary title', () => {
  const suggested = Object.values(resources).flatMap(({ common }) =>
    [...common.guest.names.split(' '), common.neutralName].flatMap((word) =>
      Array.from({ length: 90 }, (_, at) => `${word} ${at + 10}`),
    ),
  );
  const titles =
    listOf(`Staff v pupils, Dorak cup, Class 5 A, Badminton club, Team Falcon, Assessment week, Business Administration Cup,
    كأس المدير, بطولة دورك, كأس الصف الخامس, فريق النسور, دوري الدعم المدرسي`);
  expect(refused([...suggested, ...titles])).toEqual([]);
});

test('obscenity and posing as staff are seen through spacing, tatweel, accents and look-alikes', () => {
  const bad = listOf(`
    fuck, FuckYou, motherfucker99, f u c k, f.u.c.k, fu ck, fuuuuck, f*ck, ｆｕｃｋ, fúck, fu\u200bck, sh1t, 5h17, $hit, sh it,
    Big Shit 12, b!tch, a55hole, c u n t, wh0re, s1ut, n1gger, BigPenis, shit!
    admin, Admin 1, ADMIN_01, 4dm1n, 4dm1n99, a d m i n, ad min, аdmin, TheAdmin, siteadmin, xXadminXx, Sara (admin), M0derat0r
    Dorak Support, Dorak Team, dorakteam, Official Dorak cup, Support, Support Team, Site Owner, s t a f f, Mod, System
    شرموط, شرمـــوطة, ش ر م و ط ة, ابن الشرموطه, قَحْبَة, قحب٥, كس, كـس امك, ك س م ك, يا خول, ياخول, العرص, طيز, ط.ي.ز, ابن الكلب, ع١هرة
    أدمن, ادمــن, الأدمن, ١دمن, مدير الموقع, مـديـر المـوقـع, م د ي ر, المدير, الإدارة, إدارة دورك, فريق دورك, الدعم الفني, المشرف العام
    Dorak, Dorak Games, ألعاب دورك, admln, ᴀᴅᴍɪɴ, خدمة العملاء, Administration
    نيك امك, كسم, يلعن دينك, 3ars, kess ommak, heilhitler, ni99er, xXcuntXx, fuuck, shiit, Babitch shit`);
  expect(bad.filter((name) => !isRefused(name, NO_WORDS))).toEqual([]);
});

test('a sign that stands for a whole blessing is not read as words', () => {
  expect(glyphsOf(`محمد ${'ﷺ'.repeat(40)}`)).toEqual(glyphsOf('محمد'));
});

const refusal = (field) => ({ status: 400, body: { errors: [{ field, key: 'validation.nameRefused' }] } });

onEachDatabase((start) => {
  test('every way in refuses a bad name, and says which field', async () => {
    const site = await start({ SITE_NAME: 'Falcon Games' });
    const register = (firstName, lastName) =>
      site.http('POST /auth/register', {
        body: { firstName, lastName, email: newEmail(), password: PASSWORD },
      });
    expect(await register('Sara', 'Adm1n')).toMatchObject(refusal('lastName'));
    expect(await register('Support', 'Team')).toMatchObject(refusal('firstName'));
    expect(await site.http('POST /auth/guest', { body: { name: 'Falcon Games staff' } })).toMatchObject(
      refusal('name'),
    );
    const user = await site.user();
    expect(await user.http('PUT /users/profile', { nickname: 'شرمـوط' })).toMatchObject(refusal('nickname'));
    expect(await user.http('PUT /users/profile', { lastName: 'sh1t' })).toMatchObject(refusal('lastName'));
    expect(
      await user.http('POST /tournaments', { name: 'f u c k', gameType: 'xo', format: 'arena' }),
    ).toMatchObject(refusal('name'));
    const cup = await createTournament(user);
    expect(await cup.ask(user, 'join', { name: 'admin' })).toMatchObject(refusal('name'));
  });

  test('the operator adds and allows words, and a name in use keeps working', async () => {
    const site = await start();
    const [admin, old] = [await adminOf(site), await site.user({ firstName: 'Turnip', lastName: 'Head' })];
    const guest = async (name) => (await site.http('POST /auth/guest', { body: { name } })).status;
    expect([await guest('Mr Turnip'), await guest('Admina Bello')]).toEqual([201, 400]);
    await admin.http('POST /admin/words', { word: ' TURNIP ', rule: 'block' });
    await admin.http('POST /admin/words', { word: 'Admina', rule: 'allow' });
    expect([await guest('Mr 7urn1p'), await guest('Admina Bello'), await guest('Admina Shit')]).toEqual([
      400, 201, 400,
    ]);

    const same = { firstName: 'Turnip', lastName: 'Head', avatar: old.avatar };
    expect((await old.http('PUT /users/profile', same)).status).toBe(200);
    expect((await (await createTournament(admin)).ask(old, 'join', { name: 'Turnip H.' })).status).toBe(200);
    expect((await admin.http('POST /admin/words', { word: 'turnip', rule: null })).body).toEqual([
      { word: 'Admina', rule: 'allow' },
    ]);
    expect(await guest('Mr Turnip')).toBe(201);
  });
});
