import { dictionary } from '@zxcvbn-ts/language-common';
import { checkedString } from '../../../protocol/fields';
import { newPasswordProblems } from '../../../protocol/passwords';

const RANKED = dictionary['passwords-common'];
const LEAKED = new Set(RANKED);
const WORDS_OF_THIS_SITE = ['dorak', 'دورك', 'connect4', 'connectfour', 'chess', 'شطرنج', 'tictactoe'];
const FAVOURITE_WORDS = new Set([...RANKED.slice(0, 1000), 'admin', 'changeme', ...WORDS_OF_THIS_SITE]);

const LOOKALIKES: Record<string, string> = {
  '@': 'a',
  '4': 'a',
  '3': 'e',
  '1': 'i',
  '0': 'o',
  $: 's',
  '5': 's',
};
/**
 * People add these endings to a favourite word to get it past the rules: 1, 123 or a year, with symbols on either
 * side.
 */
const USUAL_ENDING = /[!@#$*.?]*(?:0?1|12|123|1234|12345|123456|(?:19|20)\d\d)?[!@#$*.?]*$/;

/**
 * Leaked passwords rarely have a capital, a digit and a symbol, so the list alone would refuse almost nothing.
 * This also refuses the usual ways of dressing up the top of the list, such as P@ssw0rd and Qwerty123!.
 */
function isCommonPassword(password: string): boolean {
  const lower = password.toLowerCase();
  const stem = lower.replace(USUAL_ENDING, '');
  const plain = stem.replace(/[@4310$5]/g, (symbol) => LOOKALIKES[symbol] ?? symbol);
  return LEAKED.has(lower) || FAVOURITE_WORDS.has(stem) || FAVOURITE_WORDS.has(plain);
}

export const uncommonPassword = checkedString((password) => {
  const problems = newPasswordProblems(password);
  return problems.length === 0 && isCommonPassword(password) ? ['validation.passwordCommon'] : problems;
});
