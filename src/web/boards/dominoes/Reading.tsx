import { memo } from 'react';
import type { ReactNode } from 'react';
import type { DominoView } from '../../../games/dominoes/position';
import { useTranslation } from '../../lib/i18n';
import { readTable } from './words';

/** This lets a screen reader browse the line, and the number of tiles that each player holds. */
export const Reading = memo(function Reading({ view }: { view: DominoView }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="sr-only">
      {readTable(t, view).map((text, at) => (
        <p key={at}>{text}</p>
      ))}
    </div>
  );
});
