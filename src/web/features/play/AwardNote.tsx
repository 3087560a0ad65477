import { Star } from 'lucide-react';
import { Suspense } from 'react';
import type { ReactNode } from 'react';
import type { Award } from '../../../protocol/room';
import { badgeKey } from '../../badges/badge-key';
import { NewUnlocks } from '../../badges/NewUnlocks';
import { useTranslation } from '../../lib/i18n';
import { lazyExtra } from '../../lib/lazy-extra';
import { changeText, ratingText } from '../../table/match-text';

/** Few games win a badge, so the drawings are fetched only then. Its name is enough if they cannot be. */
const BadgeArt = lazyExtra(async () => ({ default: (await import('../../badges/BadgeArt')).BadgeArt }));

function PointsWon({ points }: { points: number }): ReactNode {
  const { t } = useTranslation('games');
  const text = t('result.points', { count: points });
  return (
    <p title={text} className="shrink-0">
      <span
        aria-hidden
        dir="ltr"
        className="celebrate flex items-center gap-1 rounded-full bg-yellow px-3 py-1 font-sans text-2xl font-bold text-night"
      >
        <Star className="fill-night" />
        <span className="count-up" style={{ ['--to' as string]: points }} />
      </span>
      <span className="sr-only">{text}</span>
    </p>
  );
}

/** Returns nothing if no points were won, so that the result can close the gap. */
export const pointsWon = (award: Award | null): ReactNode =>
  award?.points ? <PointsWon points={award.points} /> : undefined;

/** Shows what a game gave apart from points, or why it gave nothing. */
export function AwardNote({ award }: { award: Award }): ReactNode {
  const { t } = useTranslation('games');
  return (
    <>
      <div data-prizes className="flex flex-wrap gap-2 *:grow *:basis-28 empty:hidden">
        {award.badges.map((type) => (
          <p key={type} className="flex items-center gap-2 rounded-2xl bg-yellow/15 px-2 py-1 leading-tight">
            <span className="size-10 shrink-0 roomy:size-14">
              <Suspense>
                <BadgeArt type={type} className="celebrate size-full" />
              </Suspense>
            </span>
            <span className="min-w-0">
              <span className="block text-xs">{t('result.newBadge')}</span>
              <span className="block text-sm font-bold roomy:text-base">{t(`${badgeKey(type)}.name`)}</span>
            </span>
          </p>
        ))}
        <NewUnlocks award={award} />
      </div>
      {award.rating && (
        <p className="font-bold">
          {t('result.rating', {
            rating: ratingText(t, award.rating),
            change: changeText(award.rating.change),
          })}
        </p>
      )}
      {award.ratingHeld && <p className="text-sm">{t('result.ratingHeld')}</p>}
      {award.assisted && <p className="text-sm">{t('result.assisted')}</p>}
      {award.limitReached && <p className="text-sm">{t('result.limitReached')}</p>}
    </>
  );
}
