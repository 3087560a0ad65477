import type { ReactNode } from 'react';
import { facts } from '../../../games/ludo/facts';
import type { LudoPosition } from '../../../games/ludo/rules';
import { FACES } from '../../../games/random';
import { useTranslation } from '../../lib/i18n';
import type { RecordProps } from '../kit';
import { Die } from '../Die';
import Piece from './Piece';

/** People suspect dice, so this table shows how often each player rolled each face. */
export function Rolls({ position: { rolls, last }, nameOf }: RecordProps<LudoPosition>): ReactNode {
  const { t } = useTranslation('ludoBoard');
  if (!last) return null;
  return (
    <section className="card rounded-2xl p-3">
      <table className="w-full table-fixed text-center text-sm">
        <caption className="pb-1 text-start text-base font-bold">{t('rolls.title')}</caption>
        <thead>
          <tr>
            <td className="w-[34%]" />
            {FACES.map((face) => (
              <th key={face} scope="col" className="pb-1">
                <Die face={face} className="mx-auto size-5.5" />
                <span className="sr-only">{face}</span>
              </th>
            ))}
            <th scope="col" className="w-[13%] pb-1 text-xs">
              {t('rolls.all')}
            </th>
          </tr>
        </thead>
        <tbody>
          {rolls.map((counts, seat) => (
            <tr key={seat} className="border-t border-line">
              <th scope="row" className="py-1">
                <span className="flex items-center gap-1.5">
                  <Piece color={facts.colors[seat]!} className="size-4.5 shrink-0" />
                  <bdi className="truncate">{nameOf(seat)}</bdi>
                </span>
              </th>
              {counts.map((count, face) => (
                <td key={face} className="font-sans">
                  {count}
                </td>
              ))}
              <td className="font-sans font-bold">{counts.reduce((sum, count) => sum + count)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="mt-1 text-xs text-muted">{t('rolls.note')}</p>
    </section>
  );
}
