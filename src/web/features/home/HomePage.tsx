import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { SECOND } from '../../../protocol/constants';
import { AboutSections } from '../../cards/AboutSections';
import { GameCards } from '../../cards/GameCards';
import { Extras } from '../../cards/Extras';
import { call } from '../../lib/api';
import { useSettings } from '../../lib/site';
import { ForwardArrow } from '../../ui/Arrows';
import { GuestForm } from '../../ui/GuestForm';
import { HeroBoard } from './HeroBoard';

const ASK_EVERY = 20 * SECOND;

/** A visitor has no socket, so this polls the lobby. */
function WhoWaits(): ReactNode {
  const { t } = useTranslation('main');
  const [gameType, setGameType] = useState<string>();
  useEffect(() => {
    const ask = async (): Promise<void> => {
      const lobby = document.hidden || !navigator.onLine ? null : await call('GET /lobby').catch(() => null);
      setGameType(lobby?.seeks.find((seek) => seek.openToGuests > 0)?.gameType);
    };
    const timers = [setTimeout(() => void ask(), SECOND), setInterval(() => void ask(), ASK_EVERY)];
    return () => timers.forEach(clearTimeout);
  }, []);
  return (
    <p className={`mt-3 min-h-[1lh] truncate text-sm ${gameType ? 'font-bold text-good' : 'text-muted'}`}>
      {gameType
        ? t('home.someoneWaits', { game: t(`common:gameNames.${gameType}`) })
        : t('common:guest.noAccount')}
    </p>
  );
}

export default function HomePage(): ReactNode {
  const { t } = useTranslation('main');
  const { allowsGuests } = useSettings();
  return (
    <div data-visitors-only>
      <section className="patterned [--fade:radial-gradient(60%_70%_at_78%_45%,black,transparent)] rtl:[--fade:radial-gradient(60%_70%_at_22%_45%,black,transparent)]">
        <div className="container-page grid grid-cols-1 items-center gap-x-12 gap-y-6 pt-8 pb-4 md:grid-cols-2 md:pt-16 md:pb-10 lg:grid-cols-[1fr_30rem]">
          <div className="md:pb-10">
            <h1 className="text-[2.75rem] sm:text-6xl lg:text-7xl">{t('home.title')}</h1>
            <p className="mt-3 max-w-lg text-lg text-muted sm:mt-5 sm:text-xl">{t('home.lead')}</p>
            {allowsGuests && (
              <div className="mt-5 max-w-sm sm:mt-7">
                <GuestForm action={t('playNow')} />
                <WhoWaits />
              </div>
            )}
            <div className={`flex flex-wrap ${allowsGuests ? 'gap-x-6' : 'mt-6 gap-3 sm:mt-8'}`}>
              <Link to="/games" className={allowsGuests ? 'link' : 'btn btn-primary'}>
                {t(allowsGuests ? 'about.action' : 'playNow')}
                <ForwardArrow />
              </Link>
              <Link to="/register" className={allowsGuests ? 'link' : 'btn'}>
                {t('home.register')}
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
          <Extras />
        </section>
        <AboutSections />
      </div>
    </div>
  );
}
