import { readFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { GAME_TYPES } from '../../../games/catalog';
import { shadesOf } from '../../../protocol/brand';
import { PASSWORD, newEmail } from '../../testing/client';
import { adminOf } from '../../testing/moderation';
import { onEachDatabase, startSite } from '../../testing/site';

const textAt = async (site, path) => (await fetch(site.origin + path)).text();
const settingsAt = async (site, path = '/') =>
  JSON.parse(/id="page-data"[^>]*>(.*?)<\/script>/.exec(await textAt(site, path))[1]).settings;
const drawn = (width, height, inside) =>
  new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${inside}</svg>`, {
    font: { loadSystemFonts: false },
  }).render();

onEachDatabase((start, database) => {
  test('what an admin chooses reaches pages, the manifest and mail at once, is logged once, and lasts', async () => {
    const site = await start({ SITE_NAME: 'From env' }, { withMail: true });
    const admin = await adminOf(site);
    const other = database === 'postgres' ? await startSite(site.env, { clock: site.clock }) : null;
    expect(await settingsAt(site)).toMatchObject({
      name: { ar: 'From env' },
      games: GAME_TYPES,
      brand: null,
    });

    const choices = {
      name: { en: ' </script><b>Club\n', ar: 'نادي الصقر' },
      colour: '#ffff00',
      games: ['chess', 'xo', 'chess'],
      announcement: { en: '', ar: 'البطولة\nغدًا' },
    };
    for (let times = 0; times < 2; times++)
      expect((await admin.http('PUT /admin/settings', choices)).status).toBe(200);
    const shown = {
      name: { en: '</script><b>Club', ar: 'نادي الصقر' },
      brand: shadesOf('#ffff00'),
      games: ['xo', 'chess'],
      firstGame: 'xo',
      announcement: { en: 'البطولة غدًا', ar: 'البطولة غدًا' },
    };
    expect(await settingsAt(site)).toMatchObject(shown);
    const home = await textAt(site, '/');
    expect(home).toContain(`data-brand="${shown.brand.light} ${shown.brand.dark}"`);
    expect(home).not.toMatch(/<b>Club|<title>Play Connect 4|href="\/games\/connect4"/);
    expect(JSON.parse(await textAt(site, '/manifest.webmanifest?lng=ar')).name).toBe('نادي الصقر');
    const { email } = await site.user({ language: 'ar' });
    expect((await site.mailbox.waitFor(email)).html).toMatch(
      new RegExp(`نادي الصقر[^]*${shown.brand.light}`),
    );
    const changes = (await admin.http('GET /admin/log')).body.filter(({ action }) => action === 'changeSite');
    expect(changes).toMatchObject([
      { admin: { userId: admin.id }, detail: { changes: { games: 'xo chess' } } },
    ]);
    if (other) {
      await other.runJobs();
      expect(await settingsAt(other)).toMatchObject(shown);
    }

    for (const bad of [
      { games: [] },
      { games: ['draughts'] },
      { colour: 'red"><script>' },
      { name: { en: 'x'.repeat(41), ar: '' } },
      { name: { en: '\u200b', ar: '' } },
      { announcement: { en: 'x'.repeat(201), ar: '' } },
    ])
      expect((await admin.http('PUT /admin/settings', bad)).status, JSON.stringify(bad)).toBe(400);

    await admin.http('PUT /admin/settings', { name: { en: '', ar: '' }, firstGame: 'chess' });
    await site.close();
    expect(await settingsAt(await startSite(site.env))).toMatchObject({
      ...shown,
      name: { en: 'From env', ar: 'From env' },
      firstGame: 'chess',
    });
  });

  test('with strangers shut out, only a group’s link lets a newcomer in', async () => {
    const site = await start();
    const [admin, earlierGuest] = [await adminOf(site), await site.guest()];
    const groups = ['club', 'class'].map((kind) => ({
      id: kind,
      kind,
      name: kind,
      code: `${kind}code`,
      created_at: 0,
    }));
    await site.app.core.db.transaction(({ sql }) => sql.insertInto('groups').values(groups).execute());
    await admin.http('PUT /admin/settings', { allowsStrangers: false });

    const signUp = () => ({ firstName: 'Omar', lastName: 'Ali', email: newEmail(), password: PASSWORD });
    async function tryBoth(invitation) {
      const guest = await site.http('POST /auth/guest', { body: { name: 'Comet', invitation } });
      const member = await site.http('POST /auth/register', { body: { ...signUp(), invitation } });
      return [guest, member].map(({ status, body }) => body.code ?? status);
    }
    for (const invitation of [undefined, '', 'wrong', { code: 1 }])
      expect(await tryBoth(invitation)).toEqual(['INVITATION_NEEDED', 'INVITATION_NEEDED']);
    expect(await tryBoth('clubcode')).toEqual([201, 201]);
    expect(await tryBoth('classcode')).toEqual(['INVITATION_NEEDED', 201]);
    expect((await earlierGuest.http('POST /auth/register', signUp())).status).toBe(201);
    expect(
      (await site.http('POST /auth/login', { body: { email: admin.email, password: PASSWORD } })).status,
    ).toBe(200);
    expect(await textAt(site, '/')).toContain(
      'This site is by invitation. To join, ask a member for their group’s link.</p>',
    );
  });

  test('a logo is limited in size, and nothing but its pixels is ever served', async () => {
    const site = await start();
    const admin = await adminOf(site);
    const upload = (file) => admin.http('PUT /admin/logo', { png: Buffer.from(file).toString('base64') });
    const png = readFileSync('public/icon-512.png');
    const script = '<script>alert(1)</script>';
    const claimingSize = (side) => {
      const copy = Buffer.from(png);
      for (const at of [16, 20]) copy.writeUInt32BE(side, at);
      return copy;
    };
    const svg = (inside) =>
      `<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9"/>${inside}</svg>`;
    for (const [file, rule] of [
      ['', 'logoUnreadable'],
      [svg(script), 'logoUnreadable'],
      [svg(`<image href="${site.origin}/icon-192.png"/>`), 'logoUnreadable'],
      [`<!doctype html>${script}`, 'logoUnreadable'],
      [Buffer.concat([png.subarray(0, 33), Buffer.from(svg(script))]), 'logoUnreadable'],
      [png.subarray(0, 200), 'logoUnreadable'],
      [claimingSize(0), 'logoUnreadable'],
      [drawn(20, 20, '').asPng(), 'logoUnreadable'],
      [claimingSize(60_000), 'logoTooLarge'],
      [drawn(1025, 1, '<rect width="9" height="1"/>').asPng(), 'logoTooLarge'],
    ])
      expect((await upload(file)).body.errors).toEqual([{ field: 'png', key: `validation.${rule}` }]);
    const padded = (bytes) => Buffer.concat([png, Buffer.alloc(bytes - png.length, script)]);
    expect((await upload(padded(1536 * 1024 + 100))).status).toBe(413);
    expect((await settingsAt(site)).logo).toBeNull();

    const { logo } = (await upload(padded(1536 * 1024))).body.shown;
    const { icons } = JSON.parse(await textAt(site, '/manifest.webmanifest'));
    const paths = new Set([
      ...(await textAt(site, '/')).match(/\/logo\/[\w/.-]+/g),
      ...icons.map(({ src }) => src),
    ]);
    expect(paths.size).toBe(4);
    for (const path of [...paths, '/push-icon.png']) {
      const response = await fetch(site.origin + path);
      expect(response.url).toContain(logo);
      expect(Object.fromEntries(response.headers)).toMatchObject({
        'content-type': 'image/png',
        'x-content-type-options': 'nosniff',
      });
      expect(await response.text()).not.toContain('script');
    }

    // A white logo gets a dark ground, and a tab that knew the old logo is led to the new one.
    await upload(drawn(300, 100, '<circle cx="150" cy="50" r="40" fill="white"/>').asPng());
    const mark = Buffer.from(await (await fetch(`${site.origin}/logo/${logo}/mark.png`)).arrayBuffer());
    const { pixels } = drawn(
      128,
      128,
      `<image width="128" height="128" href="data:image/png;base64,${mark.toString('base64')}"/>`,
    );
    expect([pixels[0], pixels[(64 * 128 + 64) * 4]]).toEqual([0x17, 0xff]);

    await admin.http('DELETE /admin/logo');
    expect((await fetch(`${site.origin}/logo/${logo}/mark.png`)).status).toBe(404);
    expect(await textAt(site, '/')).not.toContain('/logo/');
  });
});
