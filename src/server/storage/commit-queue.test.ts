import { expect, test } from 'vitest';
import { CommitQueue } from './commit-queue';

test('writes that come together share a commit, and those left over follow in order', async () => {
  const commits = [];
  const queue = new CommitQueue(async () => {
    const writes = [...queue.take('move'), ...queue.take('other', 1)];
    commits.push(writes.map(({ item }) => item));
    if (commits.length === 1) void queue.add('move', 'late');
    for (const write of writes) write.resolve(write.item);
  });
  const answers = [
    queue.add('other', 'a'),
    queue.add('other', 'b'),
    queue.add('move', 1),
    queue.add('move', 2),
  ];
  await queue.drained();
  expect(commits).toEqual([
    [1, 2, 'a'],
    ['late', 'b'],
  ]);
  expect(await Promise.all(answers)).toEqual(['a', 'b', 1, 2]);
});

test('a failed commit rejects only the writes that it took', async () => {
  const queue = new CommitQueue(async () => {
    const writes = queue.take('write', 2);
    if (writes.length === 2) throw new Error('The disk is full');
    writes[0].resolve();
  });
  const results = await Promise.allSettled([1, 2, 3].map((item) => queue.add('write', item)));
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'fulfilled']);
});
