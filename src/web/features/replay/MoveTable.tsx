import type { ReactNode } from 'react';
import { catalog } from '../../../games/catalog';
import { CHANCE, colorOf } from '../../../games/game';
import type { Grade, ReviewedMove } from '../../../protocol/http';
import { KitPiece } from '../../boards/KitArt';
import { kitOf } from '../../boards';
import { useTranslation } from '../../lib/i18n';
import { turnsOf } from './review';
import { numberAt, sayVerdict } from './review-text';
import { rollsEachTurn } from './stops';
import type { Subject } from './subject';
import { FaultSign } from './Summary';

const TINTS: Partial<Record<Grade, string>> = { mistake: 'bg-bad/8', blunder: 'bg-bad/15' };

interface Props {
  subject: Subject;
  review: readonly ReviewedMove[];
  stops: readonly number[];
  ply: number;
  onStep: (ply: number) => void;
}

/** A match may have a thousand turns, so only those of the game on show are listed. */
export function MoveTable({ subject, review, stops, ply, onStep }: Props): ReactNode {
  const { t } = useTranslation('review');
  const { gameType, movers, positions } = subject;
  const kit = kitOf(gameType);
  const hasRolls = rollsEachTurn(catalog[gameType]);
  const breaks = stops.filter((stop) => stop > 0 && movers[stop] === CHANCE);
  const [from, to] = [breaks.findLast((stop) => stop < ply) ?? 0, breaks.find((stop) => stop >= ply)];
  const columns = hasRolls ? 'grid-cols-2 lg:grid-cols-4' : 'grid-cols-4 sm:grid-cols-6 lg:grid-cols-10';
  return (
    <section className="card grid grid-cols-1 gap-3 rounded-2xl p-3 sm:p-5">
      <h2 className="text-xl">
        {breaks.length > 0 ? t('dice.movesOfGame', { number: breaks.indexOf(from) + 2 }) : t('everyMove')}
      </h2>
      <ol dir="ltr" className={`grid gap-1 ${columns}`}>
        {turnsOf(review.slice(from, to)).map((move) => (
          <li key={move.ply}>
            <button
              type="button"
              aria-current={move.ply === ply}
              data-move={move.grade}
              className={`relative flex min-h-12 w-full items-center gap-1 rounded-xl border-2 border-transparent font-sans text-sm font-bold hover:border-field aria-[current=true]:border-brand ${hasRolls ? 'h-full px-1.5 pt-4 pb-1 text-start' : 'justify-center pt-1.5'} ${TINTS[move.grade ?? 'best'] ?? 'bg-sunken'}`}
              onClick={() => onStep(move.ply)}
            >
              <span className="absolute start-1 top-0 text-[0.625rem] leading-4 font-normal text-muted">
                {numberAt(subject, move.ply)}
                {hasRolls && move.ply > 0 && (
                  <b className="ms-2">{kit.nameMove(review[move.ply - 1]!.move, positions[move.ply - 1])}</b>
                )}
              </span>
              <KitPiece
                gameType={gameType}
                color={colorOf(catalog[gameType], movers[move.ply]!)}
                className="size-4 shrink-0"
              />
              <span aria-hidden className="contents">
                {kit.nameMove(move.move, positions[move.ply])}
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
