import { Shapes, Trophy, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSiteName, useTranslation } from '../lib/i18n';
import { Link } from '../lib/router';
import { ForwardArrow } from '../ui/Arrows';
import { FeatureList } from '../ui/FeatureList';

const FEATURES = { variety: Shapes, speed: Zap, community: Trophy };

/** These sections end the home page, for visitors and players alike. */
export function AboutSections(): ReactNode {
  const { t } = useTranslation('main');
  const site = useSiteName();
  return (
    <>
      <section>
        <h2 className="text-2xl sm:text-4xl">{t('home.aboutTitle')}</h2>
        <p className="mt-3 max-w-2xl wrap-anywhere text-muted sm:text-lg">{t('home.aboutText', { site })}</p>
        <Link to="/about" className="link mb-4">
          <span className="wrap-anywhere">{t('home.aboutLink', { site })}</span>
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
        <Link to="/contact" className="btn btn-gold">
          {t('home.contactLink')}
        </Link>
      </section>
    </>
  );
}
