import { readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../protocol/constants';
import { PASSWORD } from '../../testing/client';
import { adminOf } from '../../testing/moderation';
import { dorak, temporaryFolder } from '../../testing/process';
import { onEachDatabase, startSite } from '../../testing/site';

onEachDatabase((start, database) => {
  test('backups are made once when due, outlive a restart and a failure, and remove only their own', async () => {
    const folder = join(temporaryFolder(), 'backups');
    const options = { clock: { now: Date.UTC(2026, 0, 14, 12) }, expectErrors: true };
    let site = await start({ BACKUP_DIR: folder, BACKUP_KEEP: '2' }, options);
    const others = database === 'postgres' ? [await startSite(site.env, options)] : [];
    const { email } = await adminOf(site);
    async function after(ms) {
      options.clock.now += ms;
      await Promise.all([site, ...others].map((each) => each.runJobs()));
    }
    async function status() {
      const { body } = await site.http('POST /auth/login', { body: { email, password: PASSWORD } });
      return (await site.http('GET /admin/site', { token: body.accessToken })).body.backups;
    }
    await after(0);
    const [first] = readdirSync(folder);
    expect(readdirSync(folder)).toEqual([expect.stringMatching(/^dorak-2026-01-14T120000Z-\w{8}\.sqlite$/)]);
    const on = (day, hour = 12) => first.replace('14T12', `${day}T${hour}`);
    const foreign = ['dorak-2020-01-01T000000Z-0therOne.sqlite', `${first}.keep`, 'monday.sqlite'];
    const expectFiles = (...own) => expect(readdirSync(folder).sort()).toEqual([...own, ...foreign].sort());
    for (const name of [...foreign, `${first}.abc123.partial`]) writeFileSync(join(folder, name), '');

    await site.close();
    site = await startSite(site.env, options);
    await after(DAY - HOUR);
    expect(await status()).toEqual({
      lastAt: '2026-01-14T12:00:00.000Z',
      nextAt: '2026-01-15T12:00:00.000Z',
      keep: 2,
      failure: null,
    });
    await after(HOUR);
    expectFiles(first, on(15));

    // The command refuses to write over a file, which stands here for any failure of the command.
    writeFileSync(join(folder, on(16)), '');
    await after(DAY);
    expectFiles(first, on(15), on(16));
    expect(await status()).toMatchObject({
      lastAt: '2026-01-15T12:00:00.000Z',
      nextAt: '2026-01-16T13:00:00.000Z',
      failure: { reason: expect.stringContaining('already exists') },
    });
    rmSync(join(folder, on(16)));
    await after(HOUR);
    expectFiles(on(15), on(16, 13));
    expect((await status()).failure).toBeNull();

    const DATA_DIR = temporaryFolder();
    expect((await dorak({ DATA_DIR }, 'restore', join(folder, on(16, 13)))).output).toContain('accounts: 1');

    renameSync(folder, `${folder}-moved`);
    writeFileSync(folder, '');
    await after(DAY);
    expect((await status()).failure.reason).toContain(folder);
  }, 60_000);
});
