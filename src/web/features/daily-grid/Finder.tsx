import { useState } from 'react';
import type { ReactNode } from 'react';
import { fold } from '../../../games/words/letters';
import { SHORTEST, wordAlong } from '../../../games/words/tiles';
import type { Path } from '../../../games/words/tiles';
import { MINUTE } from '../../../protocol/constants';
import type { Language } from '../../../protocol/constants';
import type { DailyGrid } from '../../../protocol/http';
import { isolate } from '../../../protocol/text';
import { adviceOn, faultOf, useDraft } from '../../boards/words/use-draft';
import { WordEntry } from '../../boards/words/WordEntry';
import { describeFailure } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { useIsStillHere } from '../../lib/page-visit';
import { getCached, setCached } from '../../lib/query';
import { useSender } from '../../lib/use-sender';
import { playSound } from '../../lib/sound';
import { useDelay } from '../../lib/timers';
import { refreshToday } from '../../today/refresh-today';

/** Long enough to reach the day's goal before the grid goes. */
const WARNING = 10 * MINUTE;

/** A try costs nothing here, so letting go of a drag sends it, and the next can begin before the answer. */
export function Finder({ language, grid }: { language: Language; grid: DailyGrid }): ReactNode {
  const { t } = useTranslation('wordsBoard');
  const { send } = useSender();
  const isStillHere = useIsStillHere();
  const draft = useDraft(grid.letters);
  const [note, setNote] = useState({ text: t(`tips.first_${language}`), look: 'text-muted' });
  const refuse = (text: string): void => setNote({ text, look: 'font-bold text-bad' });
  const tell = (text: string): void => setNote({ text, look: 'font-bold text-brand' });

  const [day, setDay] = useState(grid.day);
  if (day !== grid.day) {
    setDay(grid.day);
    tell(t('words:daily.newDay'));
  }
  const [warnedOn, setWarnedOn] = useState<string>();
  function warn(): void {
    setWarnedOn(grid.day);
    tell(t('words:daily.endsSoon'));
  }
  useDelay(warnedOn === grid.day ? null : Math.max(0, grid.nextIn - WARNING), warn, grid);

  async function tryPath(path: Path, word = wordAlong(grid.letters, path)): Promise<void> {
    const fault = faultOf(t, language, { word, path });
    if (fault) return refuse(fault);
    draft.trace([]);
    if (grid.found.some((each) => fold(each) === word))
      return refuse(t('words:daily.again', { word: isolate(word) }));
    setNote({ text: t('words:daily.checking', { word: isolate(word) }), look: 'text-muted' });
    const input = { params: { language } };
    try {
      const after = await send('POST /daily-grids/:language/words', {
        ...input,
        body: { day: grid.day, path: [...path] },
      });
      // Answers can overtake one another.
      const known = getCached('GET /daily-grids/:language', input);
      if (
        !known ||
        after.day > known.day ||
        (after.day === known.day && after.found.length >= known.found.length)
      )
        setCached('GET /daily-grids/:language', after, input);
      if (after.word && after.found.length === after.goal) void refreshToday();
      if (!isStillHere()) return;
      if (after.day !== grid.day) return tell(t('words:daily.newDay'));
      playSound(!after.word ? 'bad' : after.found.length === after.goal ? 'win' : 'good');
      if (after.word)
        setNote({ text: t('words:daily.found', { word: isolate(after.word) }), look: 'font-bold text-good' });
      else refuse(`${t('notListed', { word: isolate(word) })} ${adviceOn(t, word)}`);
    } catch (error) {
      refuse(describeFailure(t, error, t('words:daily.notChecked', { word: isolate(word) })).join(' '));
    }
  }

  function tryDraggedPath(path: Path): void {
    if (path.length >= SHORTEST) void tryPath(path);
  }

  return (
    <WordEntry
      draft={draft}
      tiles={{ language, letters: grid.letters, onLetGo: tryDraggedPath }}
      ownsKeyboard
      submitLabel={t('words:daily.try')}
      onSubmit={() => void tryPath(draft.path, draft.word)}
      note={
        <p
          role="status"
          className={`mt-1.5 min-h-[2lh] content-center text-center text-sm leading-tight low:text-xs ${note.look}`}
        >
          {note.text}
        </p>
      }
    />
  );
}
