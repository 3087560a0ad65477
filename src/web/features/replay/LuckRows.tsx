import type { ReactNode } from 'react';
import { catalog } from '../../../games/catalog';
import { TWO_SEATS, colorOf } from '../../../games/game';
import type { Seat } from '../../../games/game';
import type { ReviewedMove } from '../../../protocol/http';
import { kitOf } from '../../boards';
import { useTranslation } from '../../lib/i18n';
import { equityText, extremeRolls } from './luck';
import type { Review, Subject } from './subject';

interface Props {
  subject: Subject;
  review: Review;
  onStep: (ply: number) => void;
}

/** These rows of the summary show what each player's moves cost, and what their dice brought. */
export function LuckRows({ subject, review, onStep }: Props): ReactNode {
  const { t } = useTranslation('review');
  const { gameType, positions } = subject;
  const kit = kitOf(gameType);
  const { cost, luck } = review.summary;
  const colorAt = (seat: Seat): string => colorOf(catalog[gameType], seat);

  const total = (equity: number): ReactNode => (
    <bdi dir="ltr" className="font-sans text-xl font-bold">
      {equityText(equity)}
    </bdi>
  );
  const roll = (judged?: ReviewedMove): ReactNode =>
    judged ? (
      <button
        type="button"
        dir="ltr"
        className="my-1 inline-flex min-h-11 flex-wrap items-center justify-center gap-x-2 rounded-xl border-2 border-transparent bg-sunken px-2 font-sans hover:border-field"
        onClick={() => onStep(judged.ply + 1)}
      >
        <span aria-hidden className="font-bold">
          {kit.nameMove(judged.move, positions[judged.ply])}
        </span>
        <span className="sr-only">{kit.sayMove(t, judged.move, positions[judged.ply])}: </span>
        <span className={judged.luck! > 0 ? 'text-good' : 'text-bad'}>{equityText(judged.luck!)}</span>
      </button>
    ) : (
      '–'
    );

  const rows: Record<string, (seat: Seat) => ReactNode> = {
    cost: (seat) => total(-cost![colorAt(seat)]!),
    luck: (seat) => total(luck![colorAt(seat)]!),
    luckiest: (seat) => roll(extremeRolls(review, subject, seat).luckiest),
    unluckiest: (seat) => roll(extremeRolls(review, subject, seat).unluckiest),
  };
  return Object.entries(rows).map(([name, cellOf]) => (
    <tr key={name} data-row={name} className="border-t border-line">
      <th scope="row" className={`py-2 text-start ${name.endsWith('luckiest') ? 'font-normal' : ''}`}>
        {t(`dice.${name}`)}
      </th>
      {TWO_SEATS.map((seat) => (
        <td key={seat}>{cellOf(seat)}</td>
      ))}
    </tr>
  ));
}
