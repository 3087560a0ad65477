import { Check, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { ANALYSED_GAMES } from '../../../games/catalog';
import { LESSON_NAMES } from '../../../games/connect4/lessons';
import { GamePicture } from '../../boards/GamePicture';
import { onlyOnOffer, useGamesOnOffer } from '../../lib/games-on-offer';
import { useTranslation } from '../../lib/i18n';
import { Link } from '../../lib/router';
import { ForwardArrow } from '../../ui/Arrows';
import { PageFrame } from '../../ui/PageFrame';
import { Section } from '../../ui/Section';
import { useLessonsDone } from './lessons-done';

function Choice({
  to,
  icon,
  title,
  text,
}: {
  to: string;
  icon: ReactNode;
  title: string;
  text: string;
}): ReactNode {
  return (
    <Link to={to} className="choice">
      <span className="icon-tile font-sans text-xl font-bold">{icon}</span>
      <span className="min-w-0 grow">
        <span className="block text-lg font-bold">{title}</span>
        <span className="block text-sm text-muted">{text}</span>
      </span>
      <ForwardArrow />
    </Link>
  );
}

export default function LearnPage(): ReactNode {
  const { t } = useTranslation('learn');
  const done = useLessonsDone();
  const hasLessons = useGamesOnOffer().includes('connect4');
  const analysed = onlyOnOffer(ANALYSED_GAMES);
  return (
    <PageFrame isNarrow title={t('layout:pages.learn.title')}>
      <div className="grid grid-cols-1 gap-6">
        <Choice
          to="/mistakes"
          icon={<History />}
          title={t('layout:pages.mistakes.title')}
          text={t('mistakes.lead')}
        />
        {hasLessons && (
          <Section title={t('lessonsTitle')}>
            <ol className="grid grid-cols-1 gap-3 sm:grid-cols-2">
              {LESSON_NAMES.map((name, at) => (
                <li key={name} className="grid grid-cols-1">
                  <Choice
                    to={`/learn/${name}`}
                    icon={
                      done.includes(name) ? (
                        <Check role="img" aria-hidden={false} aria-label={t('done')} className="text-good" />
                      ) : (
                        at + 1
                      )
                    }
                    title={t(`lessons.${name}.title`)}
                    text={t(`lessons.${name}.text`)}
                  />
                </li>
              ))}
            </ol>
          </Section>
        )}
        {analysed.length > 0 && (
          <Section title={t('analysis.title')}>
            <p className="mb-3 text-muted">{t('analysis.lead')}</p>
            <ul className="grid grid-cols-2 gap-3 sm:grid-cols-4">
              {analysed.map((gameType) => (
                <li key={gameType}>
                  <Link
                    to={`/analysis/${gameType}`}
                    className="choice h-full flex-col gap-2 text-center font-bold wrap-anywhere"
                  >
                    <GamePicture gameType={gameType} className="h-16 max-w-full" />
                    {t(`common:gameNames.${gameType}`)}
                  </Link>
                </li>
              ))}
            </ul>
          </Section>
        )}
      </div>
    </PageFrame>
  );
}
