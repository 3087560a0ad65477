import type { ReactNode } from 'react';
import { openingOf } from '../../../games/chess/opening-names';
import type { ChessPosition } from '../../../games/chess/rules';
import { useLanguage } from '../../lib/i18n';
import type { PlayedFrom } from '../../table/played';

export default function Opening({ played: { start, moves } }: { played: PlayedFrom }): ReactNode {
  const language = useLanguage();
  return openingOf(start as ChessPosition, moves as string[])?.[language];
}
