import { expect, test } from 'vitest';
import { filesOf } from '../../server/platform/workers/game-files';
import { LANGUAGES } from '../game';
import { findLegalMove, replay } from '../moves';
import { winnerOf } from '../places';
import { seededRandom } from '../random';
import { WANTED, deal } from './deal';
import { TIERS, fileOf, readDictionary } from './dictionary';
import { listOf, spellingOf, spellingsIn } from './grid-words';
import { fold } from './letters';
import { PASS, positionOf, words } from './rules';
import { spareDeal } from './spare-deals';
import { TILES, pathsOf } from './tiles';

const start = positionOf({
  language: 'en',
  letters: 'catsx' + 'oreix' + 'xxxxx'.repeat(3),
  words: { common: listOf(['cat', 'cats', 'core', 'care', 'rat']), rare: listOf(['ora']) },
});
const trace = (word) => ({ path: pathsOf(start.letters, word)[0] });
const after = (...moves) =>
  replay(
    words,
    start,
    moves.map((move) => (move === PASS ? move : trace(move))),
  );
const ownersOf = ({ owners }) =>
  owners
    .slice(0, 10)
    .map((owner) => owner ?? '.')
    .join('');

test('a word takes its tiles, even the opponent’s, except those that are guarded', () => {
  expect(ownersOf(after('cat', 'care'))).toBe('110...11..');
  // The corner has both of its neighbours, and keeps them both until the whole word is down.
  expect(ownersOf(after('cat', PASS, 'ora', 'core'))).toBe('000..111..');
});

test('the game’s last word takes free tiles and only frees the opponent’s, and the most tiles win', () => {
  const last = after('cat', ...Array(10).fill(PASS), 'cats');
  expect([ownersOf(last), winnerOf(words.outcome(last))]).toEqual(['...1......', 1]);
  expect(winnerOf(words.outcome(after(...Array(12).fill(PASS))))).toBeNull();
});

test('two tries that are no word keep the turn, and a third ends it', () => {
  const turns = [1, 2, 3].map((count) => after(...['tac', 'sta', 'rac'].slice(0, count)));
  expect(
    turns.map((position) => [words.turn(position), position.misses, words.wasAccepted(position)]),
  ).toEqual([
    [0, 1, false],
    [0, 2, false],
    [1, 0, false],
  ]);
});

test.each([
  ['too short', { path: [0, 1] }],
  ['too long', { path: [0, 1, 2, 3, 4, 9, 8, 7] }],
  ['a tile twice', { path: [0, 1, 0] }],
  ['tiles that do not touch', { path: [0, 2, 3] }],
  ['round the edge', { path: [3, 4, 5] }],
  ['off the grid', { path: [23, 24, 25] }],
  ['text for tiles', { path: ['0', '1', '2'] }],
  ['a word played before', trace('cat')],
  ['both a pass and a path', { pass: true, ...trace('rat') }],
  ['no pass', { pass: false }],
])('%s is no move', (_, move) => expect(findLegalMove(words, after('cat'), move)).toBeUndefined());

test('what is typed is folded to tiles, and a word is shown in its own spelling', () => {
  expect(['أَسْئِلَة', 'ﻻعـب', ' مشى\u200f', 'Cat'].map(fold)).toEqual(['اسءلة', 'لاعب', 'مشي', 'cat']);
  const list = { common: listOf(['أسد', 'بيت']), rare: listOf([]) };
  expect(['اسد', 'بيت', 'اس', 'سد'].map((word) => spellingOf(list, word))).toEqual([
    'أسد',
    'بيت',
    undefined,
    undefined,
  ]);
});

test.each([
  [
    'ar',
    'كتب كتبوا يكتبون معلمات مدرستان كبيرة مصري بيتزا',
    'الكتاب وكتاب كتابه كتابهم بالقلم باريس شرموطة قحبة عاهرات ينكح تنكح يضاجع يغتصب يزني يلوط لوطية',
  ],
  ['en', 'cats wifi colour color spicer assess', 'london fucked shits bitches faggot'],
])(
  'the %s list has inflections, and no particles, names or offensive words',
  (language, accepted, refused) => {
    const listed = new Set(readDictionary(filesOf('words'), language).accepted.all());
    expect(`${accepted} ${refused}`.split(' ').filter((word) => listed.has(fold(word)))).toEqual(
      accepted.split(' '),
    );
  },
);

test.each(LANGUAGES)('each letter in the %s lists stands for one tile', (language) => {
  for (const tier of TIERS) {
    const letters = new Set(new TextDecoder().decode(filesOf('words')(fileOf(language, tier))));
    expect([...letters].filter((letter) => fold(letter).length !== 1)).toEqual(['\n']);
  }
});

test.each(LANGUAGES)('a deal in %s is rich, and lists exactly the words that can be traced', (language) => {
  const [dictionary, random] = [readDictionary(filesOf('words'), language), seededRandom(1)];
  for (const { letters, words: listed } of [1, 2, 3].flatMap(() => [
    deal(dictionary, random),
    spareDeal(language, random),
  ])) {
    const common = spellingsIn(listed.common).map(fold);
    expect(common.length).toBeGreaterThanOrEqual(WANTED.words);
    expect(common.filter(({ length }) => length >= 5).length).toBeGreaterThanOrEqual(WANTED.long);
    expect(new Set(common.flatMap((word) => pathsOf(letters, word).flat())).size).toBe(TILES.length);
    expect([...letters].sort().join('')).not.toMatch(/(.)\1{3}/);
    const traceable = dictionary.accepted.all().filter((word) => pathsOf(letters, word).length > 0);
    expect([...common, ...spellingsIn(listed.rare).map(fold)].sort()).toEqual(traceable);
  }
});
