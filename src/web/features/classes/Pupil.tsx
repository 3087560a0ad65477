import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PupilProgress } from '../../../protocol/http';
import { useTranslation } from '../../lib/i18n';
import { GameList } from '../../people/GameList';
import { Section } from '../../ui/Section';
import { Figures } from './Figures';
import { PupilActions } from './PupilActions';

/** This is what a teacher sees of one pupil in the class with this id. */
export function Pupil({ id, pupil }: { id: string; pupil: PupilProgress }): ReactNode {
  const { t } = useTranslation('classes');
  return (
    <>
      <div className="card p-4">
        <Figures pupil={pupil} />
      </div>
      {pupil.mistakes.length > 0 && (
        <Section title={t('columns.mistakes')}>
          <ul className="card divide-y divide-line">
            {pupil.mistakes.map(({ kind, count }) => (
              <li key={kind} className="flex justify-between gap-4 px-4 py-3">
                {t(`mistakes.${kind}`)}
                <span className="font-sans font-bold">{count}</span>
              </li>
            ))}
          </ul>
          <p className="mt-2 text-sm text-muted">{t('reviewed', { number: pupil.reviewedGames })}</p>
        </Section>
      )}
      {pupil.lessons.length > 0 && (
        <Section title={t('columns.lessons')}>
          <ul className="card grid grid-cols-1 gap-2 p-4 sm:grid-cols-2">
            {pupil.lessons.map((name) => (
              <li key={name} className="flex items-center gap-2">
                <Check className="size-5 shrink-0 text-good" />
                {t(`learn:lessons.${name}.title`)}
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Section title={t('columns.games')}>
        <GameList id={pupil.id} classId={id} />
      </Section>
      <Section title={t('account')}>
        <PupilActions id={id} pupil={pupil} />
      </Section>
    </>
  );
}
