import { expect, test } from 'vitest';
import { publicNameOf } from './public-name';

test.each([
  ['Layla', 'Haddad', 'Layla H.'],
  ['ليلى', 'الحربي', 'ليلى ح.'],
  ['عبد الله', 'اَلْقَحْطاني', 'عبد الله ق.'],
  ['فهد', 'آل سعود', 'فهد س.'],
  ['سارة', 'أحمد', 'سارة أ.'],
  ['نور', 'ال', 'نور ا.'],
  ['Omar', 'Al-Zahrani', 'Omar Z.'],
  ['Mona', 'El Sayed', 'Mona S.'],
  ['Tim', 'Allen', 'Tim A.'],
  ['Zoé', 'E\u0301mile', 'Zoé É.'],
  ['Sam', '(Smith)', 'Sam S.'],
  ['Sam', '𠮷田', 'Sam 𠮷.'],
  ['Pupil', '12', 'Pupil 12'],
  ['Sam', '0501234567', 'Sam'],
  ['Comet 42', '', 'Comet 42'],
])('%s %s is shown as %s', (firstName, lastName, shown) => {
  expect(publicNameOf(firstName, lastName)).toBe(shown);
});
