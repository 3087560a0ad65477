import type { ReactNode } from 'react';
import { GamePicture, coloursOf } from '../boards/GamePicture';
import { useGamesOnOffer } from '../lib/games-on-offer';
import { useTranslation } from '../lib/i18n';
import { Link } from '../lib/router';
import { ForwardArrow } from '../ui/Arrows';

export function GameCards({ heading: Heading }: { heading: 'h2' | 'h3' }): ReactNode {
  const { t } = useTranslation('main');
  return (
    <ul className="grid gap-4 md:grid-cols-2 md:gap-6">
      {useGamesOnOffer().map((type) => {
        const name = t(`common:gameNames.${type}`);
        return (
          <li
            key={type}
            className={`card group relative flex items-center gap-4 p-4 transition-colors hover:border-board sm:gap-6 sm:p-6 ${coloursOf(type)}`}
          >
            <GamePicture
              gameType={type}
              className="aspect-square w-[34%] max-w-44 shrink-0 transition-transform group-hover:-rotate-2"
            />
            <div className="min-w-0">
              <Heading className="text-xl sm:text-2xl">{name}</Heading>
              <p className="mt-1.5 text-muted max-sm:text-sm">{t(`${type}:tagline`)}</p>
              <Link to={`/games/${type}`} className="link after:absolute after:inset-0">
                {t('playNow')}
                <span className="sr-only">: {name}</span>
                <ForwardArrow />
              </Link>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
