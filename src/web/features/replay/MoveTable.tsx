import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { catalog } from '../../../games/catalog';
import { colorOf } from '../../../games/game';
import type { Grade, ReviewedMove } from '../../../protocol/http';
import { GamePiece } from '../../boards/GamePiece';
import { kitOf } from '../../boards';
import { sayVerdict } from './review-text';
import type { Subject } from './review-text';
import { FaultSign } from './Summary';

const TINTS: Partial<Record<Grade, string>> = { mistake: 'bg-bad/8', blunder: 'bg-bad/15' };

interface Props {
  subject: Subject;
  review: readonly ReviewedMove[];
  ply: number;
  onStep: (ply: number) => void;
}

export function MoveTable({ subject, review, ply, onStep }: Props): ReactNode {
  const { t } = useTranslation('review');
  const { gameType, movers } = subject;
  const kit = kitOf(gameType);
  return (
    <section className="card grid grid-cols-1 gap-3 rounded-2xl p-3 sm:p-5">
      <h2 className="text-xl">{t('everyMove')}</h2>
      <ol dir="ltr" className="grid grid-cols-4 gap-1 sm:grid-cols-6 lg:grid-cols-10">
        {review.map((move) => (
          <li key={move.ply}>
            <button
              type="button"
              aria-current={move.ply === ply}
              data-move={move.grade}
              className={`relative flex min-h-12 pt-1.5 w-full items-center justify-center gap-1 rounded-xl border-2 border-transparent font-sans text-sm font-bold hover:border-field aria-[current=true]:border-brand ${TINTS[move.grade] ?? 'bg-sunken'}`}
              onClick={() => onStep(move.ply)}
            >
              <span className="absolute start-1 top-0 text-[0.625rem] leading-4 font-normal text-muted">
                {move.ply + 1}
              </span>
              <GamePiece
                gameType={gameType}
                color={colorOf(catalog[gameType], movers[move.ply]!)}
                className="size-4 shrink-0"
              />
              <span aria-hidden className="contents">
                {kit.nameMove(move.move, subject.positions[move.ply])}
                <FaultSign move={move} />
              </span>
              <span className="sr-only">{sayVerdict(t, subject, move)}</span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
