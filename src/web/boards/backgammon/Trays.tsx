import type { ReactNode } from 'react';
import { otherSeat } from '../../../games/game';
import { facts } from '../../../games/backgammon/facts';
import { OFF, pipsOf, sideOf } from '../../../games/backgammon/position';
import type { BackgammonPosition } from '../../../games/backgammon/position';
import { useTranslation } from '../../lib/i18n';
import { TRAY } from './geometry';
import type { Frame } from './geometry';
import Piece from './Piece';
import { countOn } from './stacks';

/** Beside each tray are its side's pips and how many checkers are in it. The far one also names the game. */
export function Trays({ frame, position }: { frame: Frame; position: BackgammonPosition }): ReactNode {
  const { t } = useTranslation('backgammonBoard');
  const { variant, matchTo, checkers } = position;
  return [otherSeat(frame.viewer), frame.viewer].map((seat, row) => (
    <p
      key={seat}
      aria-hidden
      className={`absolute start-[3%] flex w-[49%] items-center gap-[0.4em] text-[max(0.6875rem,3.5cqw)] leading-none font-bold whitespace-nowrap text-ivory ${row === 0 ? 'top-0' : 'bottom-0'}`}
      style={{ height: `${(100 * TRAY) / frame.height}%` }}
    >
      <Piece color={facts.colors[seat]!} className="size-[1.1em] shrink-0" />
      <span dir="auto" data-pips={facts.colors[seat]}>
        {t('pips', { pips: pipsOf(sideOf(checkers, seat)) })}
      </span>
      <span dir="auto" className="mx-auto text-[0.9em] font-medium text-ivory/80">
        {row === 0 ? t(`variants.${variant}`) : matchTo > 1 && t('matchTo', { matchTo })}
      </span>
      <span className="text-yellow">{countOn(position, seat, OFF) || ''}</span>
    </p>
  ));
}
