import { createInstance } from 'i18next';
import { expect, test } from 'vitest';
import { LEVELS, OPPONENTS } from '../games/game';
import { BADGE_TYPES } from '../protocol/badges';
import { SOCKET_ERRORS } from '../protocol/errors';
import { createTranslator } from '../protocol/strings';
import { resources } from './index';

const PLURAL = /_(zero|one|two|few|many|other)$/;

const flatten = (value, path) =>
  typeof value === 'string'
    ? [[path, value]]
    : Object.entries(value).flatMap(([key, inner]) =>
        flatten(inner, path.endsWith(':') ? path + key : `${path}.${key}`),
      );

const stringsOf = (language) =>
  new Map(Object.entries(resources[language]).flatMap(([name, strings]) => flatten(strings, `${name}:`)));
const strings = { en: stringsOf('en'), ar: stringsOf('ar') };
const keysOf = (language) => new Set([...strings[language].keys()].map((key) => key.replace(PLURAL, '')));
const keys = keysOf('en');

test('both languages have the same keys', () => {
  expect([...keysOf('ar')].sort()).toEqual([...keys].sort());
});

test.each(['en', 'ar'])('every count has all the plural forms of %s', (language) => {
  const counted = [...strings.en, ...strings.ar].filter(
    ([key, text]) => PLURAL.test(key) || text.includes('{{count}}'),
  );
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  const wanted = counted.flatMap(([key]) => forms.map((form) => `${key.replace(PLURAL, '')}_${form}`));
  expect(wanted.length).toBeGreaterThan(0);
  expect(wanted.filter((key) => !strings[language].get(key))).toEqual([]);
});

test('Arabic strings are in Arabic, with Latin digits, and fill no blank that the English lacks', () => {
  const blanks = (text) => text.match(/\{\{\w+\}\}/g) ?? [];
  for (const [key, text] of strings.ar) {
    const english = strings.en.get(key.replace(PLURAL, '_other'));
    expect(blanks(english), key).toEqual(expect.arrayContaining(blanks(text)));
    expect(text, key).not.toMatch(/[٠-٩]/);
    if (/\p{L}/u.test(text.replace(/\{\{\w+\}\}/g, ''))) expect(text, key).toMatch(/\p{Script=Arabic}/u);
  }
});

test.each(['en', 'ar'])('every string in %s reads as it does with i18next', async (language) => {
  const theirs = await createInstance().init({
    lng: language,
    resources,
    interpolation: { escapeValue: false },
  });
  const ours = createTranslator(resources, language, 'common', (key) => key);
  const differences = [];
  for (const [fullKey, text] of strings[language]) {
    const key = fullKey.replace(PLURAL, '');
    const blanks = [...text.matchAll(/\{\{(\w+)(,?)/g)].map(([, name, isList]) => [
      name,
      isList ? ['1', '2', '3'] : `<$& ${name}>`,
    ]);
    const [, stem, context] = /^(.+)_([a-z]+)$/i.exec(key) ?? [];
    for (const count of key === fullKey ? [undefined] : [0, 1, 2, 3, 11, 100, 1.5]) {
      const values = { ...Object.fromEntries(blanks), count };
      const calls = [
        [key, { ...values, context: 'unknown' }],
        stem ? [stem, { ...values, context }] : [['none', key], values],
      ];
      differences.push(...calls.filter((call) => ours(...call) !== theirs(...call)));
    }
  }
  expect(differences).toEqual([]);
});

test('every key that the source spells out exists', () => {
  const sources = import.meta.glob(['../{web,server,protocol}/**/*.{ts,tsx}', '!**/*.test.ts'], {
    eager: true,
    query: '?raw',
    import: 'default',
  });
  const missing = Object.entries(sources).flatMap(([file, source]) => {
    const namespaces = [
      'common',
      ...[...source.matchAll(/useTranslation\('(\w+)'\)/g)].map((match) => match[1]),
    ];
    // Each call's first argument, with both arms of a conditional.
    const used = [
      ...source.matchAll(/\bt\(\s*(?:[^'`()]*\?\s*'([\w:.]+)'\s*:\s*)?'([\w:.]+)'\s*[,)]/g),
    ].flatMap((match) => match.slice(1).filter(Boolean));
    return used
      .filter((key) => !keys.has(key) && !namespaces.some((name) => keys.has(`${name}:${key}`)))
      .map((key) => `${file}: ${key}`);
  });
  expect(missing).toEqual([]);
});

test('every level, opponent, badge and refusal has its words', () => {
  const wanted = [
    ...LEVELS.map((level) => `games:levels.${level}`),
    ...OPPONENTS.flatMap((id) =>
      ['name', 'hello', 'win', 'loss', 'draw'].map((key) => `games:opponents.${id}.${key}`),
    ),
    ...BADGE_TYPES.flatMap((type) => [
      `personality:badges.${type}.name`,
      `personality:badges.${type}.description`,
    ]),
    ...Object.keys(SOCKET_ERRORS).map((code) =>
      code === 'invalid_move' ? 'games:onlineGame.invalid_move' : `games:refusals.${code}`,
    ),
  ];
  expect(wanted.filter((key) => !keys.has(key))).toEqual([]);
});
