import type { ReactNode } from 'react';
import { DEFAULT_GAME } from '../../../games/catalog';
import { offerContext } from '../../../protocol/translations';
import { GamePicture } from '../../boards/GamePicture';
import { AboutSections } from '../../cards/AboutSections';
import { Extras } from '../../cards/Extras';
import { GameCards } from '../../cards/GameCards';
import { useTranslation } from '../../lib/i18n';
import { Link } from '../../lib/router';
import { useSettings } from '../../lib/site';
import { ForwardArrow } from '../../ui/Arrows';
import { HeroBoard } from './HeroBoard';
import { PlayNow } from './PlayNow';

/** On a phone the board, the Play button and the games come first, and the words follow them. */
export default function HomePage(): ReactNode {
  const { t } = useTranslation('main');
  const { allowsStrangers, games, firstGame } = useSettings();
  return (
    <div data-visitors-only>
      <section className="patterned [--fade:radial-gradient(60%_70%_at_78%_45%,black,transparent)] rtl:[--fade:radial-gradient(60%_70%_at_22%_45%,black,transparent)]">
        <div className="container-page grid grid-cols-1 items-center gap-x-12 pt-3 pb-4 md:grid-cols-2 md:py-10 lg:grid-cols-[1fr_30rem] low:grid-cols-2 low:py-3">
          <h1 className="mb-2 text-center text-3xl roomy:self-end roomy:text-start roomy:text-6xl lg:roomy:text-7xl">
            {t('home.title')}
          </h1>
          <div className="md:col-start-2 md:row-span-4 md:row-start-1 low:col-start-2 low:row-span-4 low:row-start-1 low:self-start">
            {firstGame === DEFAULT_GAME ? (
              <HeroBoard />
            ) : (
              <GamePicture
                gameType={firstGame}
                className="mx-auto mb-4 aspect-square w-[clamp(10rem,100svh-27rem,24rem)] max-w-full low:w-[calc(100svh-6rem)]"
              />
            )}
          </div>
          <PlayNow />
          <p className="mt-6 max-w-lg text-lg text-muted roomy:row-start-2 roomy:mt-1 roomy:mb-6 roomy:text-xl">
            {t('home.lead', { context: offerContext({ games }) })}
          </p>
          <div className="flex flex-wrap gap-x-6 self-start md:mt-2">
            <Link to="/games" className="link">
              {t('about.action')}
              <ForwardArrow />
            </Link>
            {allowsStrangers && (
              <Link to="/register" className="link">
                {t('home.register')}
              </Link>
            )}
          </div>
        </div>
      </section>

      <div className="container-page grid gap-14 pt-6 pb-16 sm:gap-20 sm:pb-24">
        <section>
          <h2 className="mb-5 text-2xl sm:text-4xl">{t('home.games')}</h2>
          <GameCards heading="h3" />
          <Extras className="mt-4 md:mt-6 md:gap-6" />
        </section>
        <AboutSections />
      </div>
    </div>
  );
}
