// This file writes a replay's advice, which can use the grid's words because the game is over.
import { otherSeat } from '../../../games/game';
import { bestWord, unplayed } from '../../../games/words/best-word';
import { spellingsIn } from '../../../games/words/grid-words';
import { TURNS, ownersAfter, tilesOf, turnOf } from '../../../games/words/rules';
import type { WordsMove, WordsPosition } from '../../../games/words/rules';
import type { TFunction } from '../../../protocol/strings';
import { isolate } from '../../../protocol/text';
import type { ReplayAdvice } from '../kit';

const LONGEST_SHOWN = 4;

export function replayAdvice(
  t: TFunction,
  position: WordsPosition,
  next?: WordsPosition,
): ReplayAdvice<WordsMove> {
  const common = spellingsIn(position.words!.common);
  const most = Math.max(...common.map(({ length }) => length));
  const longest = common
    .filter(({ length }) => length === most)
    .slice(0, LONGEST_SHOWN)
    .map(isolate);
  const aboutGrid = t('wordsBoard:hindsight.longest', { words: longest.join(t('common:listSeparator')) });
  const best = next && position.turns < TURNS && bestWord(position, unplayed(position, common));
  if (!best) return { lines: [aboutGrid] };

  const seat = turnOf(position);
  const scoreWith = (owners: WordsPosition['owners']): string =>
    t('wordsBoard:hindsight.score', {
      own: tilesOf({ owners }, seat),
      other: tilesOf({ owners }, otherSeat(seat)),
    });
  const { kind, word } = next.plays.at(-1)!;
  return {
    mark: { move: { path: best.path }, isGood: true, label: best.word },
    lines: [
      t(`wordsBoard:hindsight.${kind}`, { word: isolate(word), score: scoreWith(next.owners) }),
      t('wordsBoard:hindsight.best', {
        word: isolate(best.word),
        score: scoreWith(ownersAfter(position, best.path, seat)),
      }),
      aboutGrid,
    ],
  };
}
