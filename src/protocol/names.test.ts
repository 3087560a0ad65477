import { expect, test } from 'vitest';
import { cleanName, fullNameOf, isolate } from './text';
import { nameProblems, nicknameProblems, profileNameProblems, titleProblems } from './validation';

const problems = (name) =>
  [nameProblems, profileNameProblems].flatMap((rules) => rules('firstName', cleanName(name)));

test.each(['\u2800\u2800', '\u3164\u2800 \u200b', '\u0301\u0301', '\u{1d159}\ufffc'])(
  'the name %j draws nothing',
  (name) => {
    expect(problems(name)).toEqual(['validation.firstNameMin', 'validation.firstNameRequired']);
  },
);

test.each(['\u0301', '\u064e\u200d', '\u20dd'])(
  'a stack of %j is refused, and cut short in an older name',
  (accent) => {
    const name = `Zx${accent.repeat(20)}`;
    expect(problems(name)).toEqual(['validation.firstNameAccents', 'validation.firstNameAccents']);
    for (const shown of [fullNameOf(name, 'Ali'), isolate(name)])
      expect(shown.match(/\p{M}/gu)).toHaveLength(4);
  },
);

test.each(['مُحَمَّدٌ', 'علی\u200cرضا', 'Nguyễn', 'मा', 'လျှော်', 'བསྒྲུབས', 'น้ำผึ้ง', '李明'])(
  '%s is a name',
  (name) => {
    expect(problems(name)).toEqual([]);
    expect(fullNameOf(name, '')).toBe(name);
  },
);

test('a name is as long as it is when unfolded', () => {
  const name = `xxaB1|5lluuu9!aaa3${'㏂'.repeat(30)}`;
  expect(problems(name)).toEqual(['validation.firstNameMax', 'validation.firstNameMax100']);
  expect([nicknameProblems(name), titleProblems(name)]).toEqual([
    ['validation.nicknameMax'],
    ['validation.titleLength'],
  ]);
  expect(problems('محمد ﷺ')).toEqual([]);
});
