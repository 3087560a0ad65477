import { Bot, Globe, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/i18n';
import { FeatureList } from '../../ui/FeatureList';
import { PageFrame } from '../../ui/PageFrame';
import { GameCards } from '../../cards/GameCards';
import { Extras } from '../../cards/Extras';

const MODES = { local: Users, computer: Bot, online: Globe };

export default function GamesPage(): ReactNode {
  const { t } = useTranslation('main');
  return (
    <PageFrame title={t('games.title')} lead={t('games.lead')}>
      <Extras className="mb-4 md:mb-6 md:gap-6" />
      <GameCards heading="h2" />
      <h2 className="mt-12 mb-5 text-2xl">{t('games.ways')}</h2>
      <FeatureList
        features={Object.entries(MODES).map(([mode, Icon]) => ({
          Icon,
          title: t(`common:modes.${mode}`),
          text: t(`games.${mode}`),
        }))}
      />
    </PageFrame>
  );
}
