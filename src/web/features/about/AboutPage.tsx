import { Accessibility, Languages, Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { GamePicture } from '../../boards/GamePicture';
import { useGamesOnOffer } from '../../lib/games-on-offer';
import { useSiteName, useTranslation } from '../../lib/i18n';
import { Link } from '../../lib/router';
import { ForwardArrow } from '../../ui/Arrows';
import { FeatureList } from '../../ui/FeatureList';

const PRINCIPLES = { languages: Languages, fair: Scale, access: Accessibility };
const PLACES = ['start-[7%] top-[9%] w-[64%] -rotate-6', 'end-[7%] bottom-[8%] w-[44%] rotate-6'];

export default function AboutPage(): ReactNode {
  const { t } = useTranslation('main');
  const site = useSiteName();
  return (
    <div className="container-page grid gap-14 py-8 sm:py-14">
      <section className="grid items-center gap-10 md:grid-cols-2">
        <div className="grid justify-items-start gap-4">
          <h1 className="text-4xl sm:text-5xl">{t('about.title')}</h1>
          <p className="text-lg wrap-anywhere sm:text-xl">{t('about.lead', { site })}</p>
          <p className="text-muted">{t('about.text')}</p>
          <Link to="/games" className="btn btn-primary mt-2">
            {t('about.action')}
            <ForwardArrow />
          </Link>
        </div>
        <div
          role="img"
          aria-label={t('about.picture')}
          className="patterned aspect-[6/5] overflow-hidden rounded-3xl border border-line bg-sunken [--fade:linear-gradient(black,black)]"
        >
          {useGamesOnOffer()
            .slice(0, PLACES.length)
            .map((type, index) => (
              <GamePicture
                key={type}
                gameType={type}
                className={`absolute drop-shadow-xl ${PLACES[index]}`}
              />
            ))}
        </div>
      </section>
      <section>
        <h2 className="mb-5 text-2xl sm:text-3xl">{t('about.principles')}</h2>
        <FeatureList
          features={Object.entries(PRINCIPLES).map(([name, Icon]) => ({
            Icon,
            title: t(`about.${name}.title`),
            text: t(`about.${name}.text`),
          }))}
        />
      </section>
    </div>
  );
}
