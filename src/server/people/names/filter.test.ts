import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { resources } from '../../../locales';
import { isRefused } from './filter';
import { Lexicon } from './lexicon';
import { glyphsOf } from './glyphs';
import { spellingOf } from './spelling';

const NO_WORDS = { blocked: new Set(), allowed: new Set(), siteNames: [] };
const listOf = (text) => text.trim().split(/\s*[,\n]\s*/);
const passed = (text, words = NO_WORDS) => listOf(text).filter((name) => !isRefused(name, words));
const refused = (text, words = NO_WORDS) => listOf(text).filter((name) => isRefused(name, words));

test.each([
  ['a space', 'Fu cker, fuc king, bit ches, mother fu cker, sh itty, شر موطة, الشر موط, ق حبة, منيو ك'],
  ['a mask', 'b*tch, f**k, sh*t, c#nt, f***, a**hole, f*ck*ng, b_tch, f-ck, f@ck, شرم*طة'],
  [
    'a compound',
    'shitbag, dickface, asshat, Assclown, Big Dick, cumslut, twatwaffle, cocklover, BigTits, butthole, shitwizard',
  ],
  [
    'a curse',
    'يا كلب, ابن الوسخة, يلعن أبوك, كل خرا, تفو عليك, ياحمار, بنت الحرام, طز فيك, كس اختك, الله يلعنك, حمار',
  ],
  [
    'Latin letters',
    'kos omak, ya kalb, ibn el kalb, yel3an abouk, sharmouta, ga7ba, kol khara, a7a, 5awal, ayre feek',
  ],
  ['another keyboard', 'کس امک, قحبۃ, عاہرہ, طیز, عاھرة, مدیر الموقع'],
  ['a symbol', 'Sam 🖕, 🅵🆄🅲🅺'],
])('rudeness is seen through %s', (_, names) => expect(passed(names)).toEqual([]));

// Both lists are model-written. A change to the filter is measured on new ones, since it has now seen these.
test('of 300 rude names and 300 innocent ones, only the known few are misjudged', () => {
  const read = (file) => readFileSync(new URL(file, import.meta.url), 'utf8');
  expect(passed(read('rude-names.txt'))).toEqual([
    'Phuk U',
    'Mike Hunt',
    'Ben Dover',
    'Phil McCracken',
    'zamel',
  ]);
  expect(refused(read('innocent-names.txt'))).toEqual(['Wan Ker Lim']);
});

test('no player takes a name that the site gives', () => {
  const given = Object.values(resources).flatMap(({ common, games }) => [
    common.deletedPlayer,
    `${common.deletedPlayer} 2`,
    games.computer,
    `${games.computer} (${games.levels.hard})`,
    games.you,
    games.emptySeat,
  ]);
  expect(
    passed(`${given.join()}, F0rmer_Player, Deleted user, اللاعب السابق, حساب محذوف, الكمبيوتر`),
  ).toEqual([]);
  expect(refused('Former players cup, Computer club, You Wei, Hard, Expert 7, نادي الحاسوب')).toEqual([]);
});

test.each([
  ['a family name', 'ليلى الزبري, سعد الطيزي, علي الزبي, Kay Spicer, Asser Amin, Shital Rao'],
  ['names that are also roles', 'مالك مشرف, مشرف مالك, نظام المشرف, رسمي صاحب'],
  ['initials', 'Phúc K., Phuc K, Shi T., محمد ك. س., Peni S., Dora K., Bagas S.'],
  ['a number', 'Year 5 Hits, Year5Hits, Class 5 Ex, Top 5 Hit, Room 4 SS'],
  ['neighbouring words', 'RabbitChess, Bit Chess Club, Kung Fu Kid, Yusuf Uckan, حمار وحشي, كسكسي'],
  ['ornaments', 'M*A*S*H, *Ana*, Rauf***, S*T*A*R, Sara #1, C++'],
])('nothing is read into %s', (_, names) => expect(refused(names)).toEqual([]));

test('roles are still refused where they are no name', () => {
  expect(passed('مشرف, مشرف رسمي, مالك الموقع, مالك النظام, مشرف النظام, مالك دورك')).toEqual([]);
});

test('the operator’s words are whole words, in any disguise', () => {
  const words = { ...NO_WORDS, blocked: new Set(['turnip', 'باذنجان', 'Sam 88'].map(spellingOf)) };
  expect(passed('Mr t*rnip, tur nip, الباذنجان, يا باذنجان, sam88 jones', words)).toEqual([]);
  expect(refused('Turnipseed, Sam 89', words)).toEqual([]);
});

test.each(['xxaB1|5lluuu9!aaa3㏂㏂㏂', '1|', 's*** ', 'a s ', 'l', 'sh1'])(
  'ten times as much of %j is no more than about ten times the work',
  (piece) => {
    const lexicon = new Lexicon({ word: ['shit', 'ass', 'ililililil', 'llllllll'] });
    const [short, long] = [50, 500].map((times) => {
      let looks = 0;
      const counting = { get: (sign, field) => (looks++, sign[field]) };
      lexicon.findIn(glyphsOf(piece.repeat(times)).map((sign) => new Proxy(sign, counting)));
      return looks;
    });
    expect(short).toBeGreaterThan(0);
    expect(long).toBeLessThanOrEqual(12 * short);
  },
);
