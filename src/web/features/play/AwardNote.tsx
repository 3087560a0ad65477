import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Award } from '../../../protocol/room';
import { changeText, ratingText } from '../../table/match-text';
import { badgeKey } from '../../badges/badge-key';
import { BadgeArt } from '../../badges/BadgeArt';

export function AwardNote({ award }: { award: Award }): ReactNode {
  const { t } = useTranslation('games');
  return (
    <>
      {award.points > 0 && (
        <p className="flex flex-wrap items-center justify-center gap-x-2 text-lg font-bold text-good">
          <span
            aria-hidden
            dir="ltr"
            className="celebrate flex items-center gap-1 rounded-full bg-yellow px-3 font-sans text-2xl text-night"
          >
            <Star className="fill-night" />
            <span className="count-up" style={{ ['--to' as string]: award.points }} />
          </span>
          {t('result.points', { count: award.points })}
        </p>
      )}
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

export function NewBadges({ award }: { award: Award }): ReactNode {
  const { t } = useTranslation('games');
  return (
    <>
      {award.badges.map((type) => (
        <p key={type} className="flex items-center gap-3 rounded-2xl bg-yellow/15 p-2 text-start">
          <BadgeArt type={type} className="celebrate size-14 shrink-0" />
          <span className="min-w-0">
            <span className="block text-sm">{t('result.newBadge')}</span>
            <span className="block font-bold">{t(`${badgeKey(type)}.name`)}</span>
          </span>
        </p>
      ))}
    </>
  );
}
