import type { ReactNode } from 'react';
import { facts } from '../../../games/ludo/facts';
import { distanceLeft } from '../../../games/ludo/rules';
import type { LudoPosition } from '../../../games/ludo/rules';
import { HOME, YARD } from '../../../games/ludo/track';
import { useTranslation } from '../../lib/i18n';
import Piece from './Piece';
import { PAINT } from './paint';
import { colourName } from './words';

/** A list of rolls would say little, so a wide screen shows how far each colour has come instead. */
export function Race({ position: { tokens } }: { position: LudoPosition }): ReactNode {
  const { t } = useTranslation('ludoBoard');
  return (
    <ul aria-label={t('race')} className="hidden gap-1.5 wide:roomy:grid">
      {tokens.map((own, seat) => {
        const color = facts.colors[seat]!;
        const percent = Math.floor(100 - (100 * distanceLeft(own)) / (own.length * (HOME - YARD)));
        return (
          <li key={seat} className="flex items-center gap-2">
            <Piece color={color} className="size-4" />
            <span className="sr-only">{`${colourName(t, seat)}: ${percent}%`}</span>
            <span className="h-2 grow rounded-full bg-sunken">
              <span
                className="block h-full rounded-full"
                style={{ width: `${percent}%`, background: PAINT[color] }}
              />
            </span>
          </li>
        );
      })}
    </ul>
  );
}
