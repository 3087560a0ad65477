import type { ReactNode } from 'react';
import type { GameType } from '../../../games/catalog';
import { useTranslation } from '../../lib/i18n';
import { useCall } from '../../lib/query';
import { LoadFailed } from '../../ui/ListStates';

const [WIDTH, HEIGHT, MARGIN] = [300, 72, 6];
const FIRST_RATING = 1500;

export function RatingChart({ gameType, games }: { gameType: GameType; games: number }): ReactNode {
  const { t } = useTranslation('personality');
  const {
    data: history = [],
    isError,
    refetch,
  } = useCall('GET /users/rating-history', { query: { gameType } });
  const isWhole = history.filter(({ refund }) => !refund).length === games;
  const steps: { rating: number; refund?: number }[] = isWhole
    ? [{ rating: FIRST_RATING }, ...history]
    : history;
  const ratings = steps.map(({ rating }) => rating);
  const refunded = steps.reduce((sum, { refund = 0 }) => sum + refund, 0);
  if (isError && history.length === 0)
    return <LoadFailed text={t('history.chartFailed')} onRetry={refetch} />;
  if (ratings.length < 2) return <div className="aspect-[300/72]" />;

  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map((rating, index) => [
    MARGIN + ((WIDTH - 2 * MARGIN) * index) / (ratings.length - 1),
    MARGIN + ((HEIGHT - 2 * MARGIN) * (highest - rating)) / (highest - lowest || 1),
  ]);
  const [x, y] = points.at(-1) ?? [];
  return (
    <figure>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden className="w-full">
        <polygon
          points={`${MARGIN},${HEIGHT} ${points.join(' ')} ${x},${HEIGHT}`}
          className="fill-brand/10"
        />
        <polyline
          points={points.join(' ')}
          fill="none"
          strokeWidth="2.5"
          strokeLinejoin="round"
          strokeLinecap="round"
          className="stroke-brand"
        />
        <circle cx={x} cy={y} r="4" className="fill-brand" />
        {points.map(
          ([cx, cy], index) =>
            steps[index]?.refund && (
              <circle
                key={index}
                cx={cx}
                cy={cy}
                r="4"
                strokeWidth="2.5"
                className="fill-surface stroke-good"
              />
            ),
        )}
      </svg>
      <figcaption className="mt-1 text-xs text-muted">
        {t('history.chart', { from: ratings[0], to: ratings.at(-1), lowest, highest })}
        {refunded > 0 && ` ${t('history.chartRefund', { points: refunded })}`}
      </figcaption>
    </figure>
  );
}
