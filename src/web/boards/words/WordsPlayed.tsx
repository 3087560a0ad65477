import type { ReactNode } from 'react';
import { colorOf } from '../../../games/game';
import { facts } from '../../../games/words/facts';
import type { WordsPosition } from '../../../games/words/rules';
import { useTranslation } from '../../lib/i18n';
import { Disc } from '../../ui/Disc';

export function WordsPlayed({ position: { plays, language } }: { position: WordsPosition }): ReactNode {
  const { t } = useTranslation('games');
  const played = plays.filter(({ kind }) => kind === 'word');
  if (played.length === 0) return null;
  return (
    <ol aria-label={t('moves')} className="hidden flex-wrap gap-1 wide:roomy:flex">
      {played.map(({ seat, word }) => (
        <li
          key={word}
          lang={language}
          className="flex items-center gap-1.5 rounded-md bg-sunken px-2 text-sm leading-7 font-bold"
        >
          <Disc color={colorOf(facts, seat)} className="size-3" />
          {word}
        </li>
      ))}
    </ol>
  );
}
