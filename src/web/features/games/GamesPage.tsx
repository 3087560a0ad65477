import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FeatureList } from '../../ui/FeatureList';
import { PageFrame } from '../../ui/PageFrame';
import { GameCards } from '../../cards/GameCards';
import { MODES } from './modes';
import { Extras } from '../../cards/Extras';

export default function GamesPage(): ReactNode {
  const { t } = useTranslation('main');
  return (
    <PageFrame title={t('games.title')} lead={t('games.lead')}>
      <GameCards heading="h2" />
      <Extras />
      <h2 className="mt-12 mb-5 text-2xl">{t('games.ways')}</h2>
      <FeatureList
        features={MODES.map(({ mode, Icon }) => ({
          Icon,
          title: t(`common:modes.${mode}`),
          text: t(`games.${mode}`),
        }))}
      />
    </PageFrame>
  );
}
