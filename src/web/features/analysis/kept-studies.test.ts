import { beforeEach, expect, test } from 'vitest';
import { ROOT, mainLineOf, withLine } from '../../../games/move-tree';
import { saved } from '../../lib/storage';
import { keepStudy, keptStudies, studyForLink, studyOfLine } from './kept-studies';
import type { KeptStudy } from './kept-studies';

beforeEach(() => saved.remove('analysis:xo'));

const workOn = (study: KeptStudy, move: number): KeptStudy =>
  keepStudy('xo', { ...study, tree: withLine(study.tree, study.at, [move]).tree, isWorkedOn: true });
const lines = (): unknown[][] => keptStudies('xo').map(({ tree }) => mainLineOf(tree));

test('a link into the latest study opens it, and no number of other links pushes it out', () => {
  const own = workOn(studyOfLine('start', [4]), 0);
  expect(studyForLink('xo', 'start', [])).toMatchObject({ id: own.id, at: ROOT });
  for (let link = 10; link < 40; link++) studyForLink('xo', 'start', [link]);
  expect(lines()).toEqual([[39], [38], [37], [4, 0]]);
});

test('two tabs that change one study both keep their work', () => {
  const shared = keepStudy('xo', studyOfLine('start', [4]));
  workOn(shared, 0);
  workOn(shared, 8);
  expect(lines()).toEqual([
    [4, 8],
    [4, 0],
  ]);
});

test('a study that is too large says so, and costs no other its place', () => {
  workOn(studyOfLine('start', []), 4);
  expect(keepStudy('xo', studyOfLine('x'.repeat(700_000), [])).isTooLarge).toBe(true);
  expect(lines()).toEqual([[4]]);
});
