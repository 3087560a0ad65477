import { expect, onTestFinished, test, vi } from 'vitest';
import { games } from '../../../games';
import { TaskTimeout } from '../errors';
import { Bots } from './bots';
import { Passwords } from './passwords';
import { WorkerPool } from './pool';
import { Workers } from './workers';

/** No Connect 4 puzzle is this long, so the search lasts as long as it is allowed. */
const ENDLESS = { to: 'makePuzzle', gameType: 'connect4', winIn: 30, seed: 1, budgetMs: Infinity };

function closing(workers) {
  onTestFinished(() => workers.close());
  return workers;
}

test('a task that overruns is stopped, and run again neither unasked nor when asked', async () => {
  const pool = closing(new WorkerPool(1, 500));
  const started = vi.spyOn(pool, 'runNow');
  for (let asked = 0; asked < 3; asked++)
    await expect(pool.run(() => ENDLESS, { owner: 'greedy' })).rejects.toBeInstanceOf(TaskTimeout);
  expect(started).toHaveBeenCalledOnce();
  const edges = Int32Array.of(0, 1, 1);
  expect(await pool.run(() => ({ to: 'match', edges }), { owner: 'other' })).toEqual([1, 0]);
});

test('a login does not wait for engines that are stuck', async () => {
  const workers = closing(new Workers());
  const ended = vi.fn();
  for (let owner = 0; owner < 8; owner++) workers.run(() => ENDLESS, { owner: String(owner) }).catch(ended);
  expect(await new Passwords(workers).hash('a password', '::1')).toMatch(/^\$argon2id/);
  expect(ended).not.toHaveBeenCalled();
});

test('a bot does not wait for a crowd of logins', async () => {
  const workers = closing(new Workers());
  const [passwords, bots] = [new Passwords(workers), new Bots(workers, Math.random)];
  const move = () => bots.choose('xo', 'camel', games.xo.start(), [], { owner: 'player' });
  await move();
  const hashed = vi.fn();
  for (let address = 0; address < 400; address++)
    passwords.hash('a password', `::${address}`).then(hashed, () => undefined);
  for (let count = 0; count < 10; count++) await move();
  expect(hashed.mock.calls.length).toBeLessThan(200);
});
