import { expect, test } from 'vitest';
import { readPupilNames, splitPupilName } from './pupil-names';

const ENGLISH = ['Layla Haddad', 'Omar Nasser'];
const ARABIC = ['ليلى الحربي', 'عبد الله ناصر'];

test.each([
  ['\ufeffLayla Haddad\r\n\r\n  Omar\u00a0 Nasser\u200b \r\n', ENGLISH],
  ['1. Layla Haddad\n2) Omar Nasser', ENGLISH],
  ['1.\tLayla Haddad\n(2)Omar Nasser', ENGLISH],
  ['• Layla Haddad\r- Omar Nasser', ENGLISH],
  ['"Layla Haddad",\n“Omar Nasser”', ENGLISH],
  ['"Layla\nHaddad"\n"Omar Nasser"', ENGLISH],
  ['Layla Haddad, Omar Nasser', ENGLISH],
  ['Layla\tHaddad\nOmar\tNasser', ENGLISH],
  ['1\tLayla Haddad\t5B\tF\tlayla@example.test\n2\tOmar Nasser\t5B\tM\t', ENGLISH],
  ['Name\nLayla Haddad\nOmar Nasser', ENGLISH],
  ['Class 5B\n1 Layla Haddad\n2 Omar Nasser', ENGLISH],
  ['My pupils:\nLayla Haddad\nOmar Nasser', ENGLISH],
  ['Class list\n\nNo.\tSurname\tFirst name\tNotes\n1\tHaddad\tLayla\tGlasses\n2\tNasser\tOmar\t', ENGLISH],
  ['id;Student name;Parent name\n7;Layla Haddad;Huda\n8;Omar Nasser;Sami', ENGLISH],
  ['\u200f١- ليلى الحربي\n\u202b۲. عبد الله ناصر\u202c', ARABIC],
  ['م\tاسم الطالب\tالصف\n١\tليلى الحربي\tالخامس\n٢\tعبد الله ناصر\tالخامس', ARABIC],
  ['اسم العائلة\tالاسم الأول\nالحربي\tليلى\nناصر\tعبد الله', ARABIC],
  ['ليلى الحربي، عبد الله ناصر', ARABIC],
  ['ليلى\tالحربي\nأحمد\tالطالب', ['ليلى الحربي', 'أحمد الطالب']],
  ['```\nLayla Haddad\nOmar Nasser\n```', ENGLISH],
  ['No,First name,Last name', []],
  ['Sara Ali\nSara Ali', ['Sara Ali', 'Sara Ali']],
  ["Pupil 1\nPupil 2\nAnne-Marie O'Neil", ['Pupil 1', 'Pupil 2', "Anne-Marie O'Neil"]],
  ['\n 12 \n---\n', []],
])('reads %j', (pasted, names) => {
  expect(readPupilNames(pasted)).toEqual(names);
  // The page sends what it has shown, and the server reads that again.
  expect(readPupilNames(names)).toEqual(names);
});

test('a first name of two words stays whole', () => {
  expect(splitPupilName('عبد الله ناصر')).toEqual({ firstName: 'عبد الله', lastName: 'ناصر' });
  expect(splitPupilName('نور الدين علي')).toEqual({ firstName: 'نور الدين', lastName: 'علي' });
  expect(splitPupilName('Layla')).toEqual({ firstName: 'Layla', lastName: '' });
});
