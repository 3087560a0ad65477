import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { AdmissionQueue } from './admission-queue';

test('a rush goes through in order, a few in each turn, and then nobody waits', async () => {
  const admission = new AdmissionQueue(2);
  const through = [];
  for (const each of [1, 2, 3, 4, 5]) void admission.waitForTurn().then(() => through.push(each));
  const turns = [];
  for (let turn = 0; turn < 3; turn++) turns.push(await nextTurn().then(() => through.splice(0)));
  expect(turns).toEqual([[1, 2, 3, 4], [5], []]);
  expect(await Promise.race([admission.waitForTurn().then(() => 'at once'), nextTurn('later')])).toBe(
    'at once',
  );
});
