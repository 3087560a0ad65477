import { expect, test } from 'vitest';
import { translator } from '../../server/platform/translate';
import { optionTexts, termsText } from './match-text';

test("a match's terms name every option that was chosen", () => {
  const t = translator('en');
  expect(optionTexts(t, { language: 'ar', rounds: 5 })).toEqual(['Rounds: Five']);
  expect(
    termsText(t, { kind: 'private', rated: false, names: {}, options: { rounds: 3, partners: true } }),
  ).toMatch(/^Rounds: Three · Partners: Two against one · /);
});
