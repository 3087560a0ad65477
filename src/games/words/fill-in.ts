import type { FillIn } from '../fill-in';
import { dealOf } from './deal';
import { readDictionary } from './dictionary';
import type { WordsPosition } from './rules';

/** The only secret is the list of the grid's words, which the dictionary gives again. */
const fillIn: FillIn<WordsPosition> = (seen, _, read) => {
  const view = seen.at(-1)!;
  return { ...view, ...dealOf(readDictionary(read, view.language), view.letters) };
};
export default fillIn;
