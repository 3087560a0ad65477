import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { connect, signUp } from './testing/client';
import { startProcess, temporaryFolder } from './testing/process';

test('the packed files serve the whole site, with only the declared dependencies in reach', async () => {
  const folder = temporaryFolder();
  const [{ filename }] = JSON.parse(
    execFileSync('npm', ['pack', '--json', '--ignore-scripts', '--pack-destination', folder], {
      encoding: 'utf8',
      stdio: 'pipe',
    }),
  );
  execFileSync('tar', ['-xzf', filename], { cwd: folder });
  const { bin, dependencies } = JSON.parse(readFileSync(join(folder, 'package/package.json'), 'utf8'));
  for (const [name, version] of Object.entries(dependencies)) {
    // An installed package has no lockfile, so only exact versions keep it as it was tested.
    expect(version).toMatch(/^\d/);
    mkdirSync(dirname(join(folder, 'node_modules', name)), { recursive: true });
    symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name));
  }

  const site = await startProcess({ CONFIRM_EMAIL: 'off' }, { command: join(folder, 'package', bin.dorak) });
  onTestFinished(() => site.stop());
  const html = await (await fetch(`${site.origin}/?lng=ar`)).text();
  expect(html).toContain('حان دورك');
  for (const url of html.match(/(?<=(src|href)=")\/[^"]+\.\w+(?=")/g))
    expect((await fetch(site.origin + url)).status, url).toBe(200);

  const player = await connect(site.origin, (await signUp(site)).accessToken);
  const board = [
    ['X', null, null],
    [null, null, null],
    [null, null, null],
  ];
  expect(
    (await player.ask('play-vs-ai', { gameState: { board }, difficulty: 'easy', gameType: 'xo' })).move,
  ).toBeGreaterThan(0);
});
