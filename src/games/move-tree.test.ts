import { expect, test } from 'vitest';
import { ROOT, emptyTree, forksTo, idsOf, mainLineOf, nodeAfter, runsOf } from './move-tree';
import { withLine, withPromoted, withoutBranch } from './move-tree';
import type { MoveTree } from './move-tree';

const tree = ['abc', 'axy', 'axz', 'aq'].reduce<MoveTree<string>>(
  (grown, line) => withLine(grown, ROOT, [...line]).tree,
  emptyTree(),
);
const at = (line: string): number => nodeAfter(tree, [...line])!;
const printed = (some: MoveTree<string>): string[] =>
  runsOf(some).map(({ ids, depth }) => '>'.repeat(depth) + ids.map((id) => some[id]!.move).join(''));

test('a side line leaves the main line alone, and follows the move that it replaces', () => {
  expect(printed(tree)).toEqual(['ab', '>xy', '>>z', '>q', 'c']);
  expect(withLine(tree, ROOT, ['a', 'x'])).toEqual({ tree, end: at('ax') });
  expect(nodeAfter(tree, ['a', 'c', 'b'])).toBeUndefined();
});

test('a line is promoted by one fork, or all the way', () => {
  const forks = forksTo(tree, at('axz'));
  expect(printed(withPromoted(tree, forks.slice(-1)))).toEqual(['ab', '>xz', '>>y', '>q', 'c']);
  expect(mainLineOf(withPromoted(tree, forks))).toEqual(['a', 'x', 'z']);
});

test('deleting a move deletes what follows it, and the next line takes its place', () => {
  expect(idsOf(withoutBranch(tree, at('ax')))).toHaveLength(5);
  expect(printed(withoutBranch(tree, at('ab')))).toEqual(['ax', '>q', 'y', '>z']);
});
