import { Shapes, Trophy, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useSiteName } from '../../lib/i18n';
import { useUser } from '../../lib/session';
import { ForwardArrow } from '../../ui/Arrows';
import { FeatureList } from '../../ui/FeatureList';
import { GameCards } from '../../cards/GameCards';
import { PuzzleCard } from '../../cards/PuzzleCard';
import { HeroBoard } from './HeroBoard';

const FEATURES = { variety: Shapes, speed: Zap, community: Trophy };

export default function HomePage(): ReactNode {
  const { t } = useTranslation('main');
  const site = useSiteName();
  const user = useUser();
  return (
    <>
      <section className="patterned [--fade:radial-gradient(60%_70%_at_78%_45%,black,transparent)] rtl:[--fade:radial-gradient(60%_70%_at_22%_45%,black,transparent)]">
        <div className="container-page grid items-center gap-x-12 gap-y-8 pt-8 pb-4 md:grid-cols-2 md:pt-20 md:pb-10 lg:grid-cols-[1fr_30rem]">
          <div className="md:pb-16">
            <h1 className="text-[2.75rem] sm:text-6xl lg:text-7xl">{t('home.title')}</h1>
            <p className="mt-3 max-w-lg text-lg text-muted sm:mt-5 sm:text-xl">{t('home.lead')}</p>
            <div className="mt-6 flex gap-3 sm:mt-8">
              <Link to="/games" className="btn btn-primary max-sm:px-4">
                {t('playNow')}
                <ForwardArrow />
              </Link>
              <Link to={user ? '/leaderboard' : '/register'} data-visitors-only className="btn max-sm:px-4">
                {t(user ? 'layout:nav.leaderboard' : 'home.register')}
              </Link>
            </div>
          </div>
          <HeroBoard />
        </div>
      </section>

      <div className="container-page grid gap-14 pt-6 pb-16 sm:gap-20 sm:pb-24">
        <section>
          <h2 className="mb-5 text-2xl sm:text-4xl">{t('home.games')}</h2>
          <GameCards heading="h3" />
          <PuzzleCard />
        </section>

        <section>
          <h2 className="text-2xl sm:text-4xl">{t('home.aboutTitle')}</h2>
          <p className="mt-3 max-w-2xl text-muted sm:text-lg">{t('home.aboutText', { site })}</p>
          <Link to="/about" className="link mb-4">
            {t('home.aboutLink', { site })}
            <ForwardArrow />
          </Link>
          <FeatureList
            features={Object.entries(FEATURES).map(([name, Icon]) => ({
              Icon,
              title: t(`home.${name}.title`),
              text: t(`home.${name}.text`),
            }))}
          />
        </section>

        <section className="patterned flex flex-wrap items-center justify-between gap-6 overflow-hidden rounded-3xl bg-board p-7 text-white [--fade:linear-gradient(black,black)] [--pattern:rgb(255_255_255/8%)] sm:p-12">
          <div>
            <h2 className="text-2xl sm:text-4xl">{t('home.contactTitle')}</h2>
            <p className="mt-2 sm:text-lg">{t('home.contactText')}</p>
          </div>
          <Link to="/contact" className="btn border-yellow bg-yellow text-night outline-white">
            {t('home.contactLink')}
          </Link>
        </section>
      </div>
    </>
  );
}
