import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Group } from '../../../protocol/http';
import { useTranslation } from '../../lib/i18n';
import { Link } from '../../lib/router';
import { RunAgain } from '../../tournaments/RunAgain';
import { TournamentList } from '../../tournaments/TournamentList';
import { Section } from '../../ui/Section';
import { useShortList } from './use-short-list';

const FIRST_TOURNAMENTS = 2;

export function GroupTournaments({ group }: { group: Group }): ReactNode {
  const { t } = useTranslation('groups');
  const { id, role, tournaments } = group;
  const [shown, more] = useShortList(tournaments, FIRST_TOURNAMENTS, ({ status }) => status !== 'finished');
  const mayHost = role !== 'pupil';
  if (!mayHost && tournaments.length === 0) return null;
  const create = (
    <Link to={`/tournaments/new?group=${id}`} className="btn btn-small">
      <Plus />
      {t('layout:pages.newTournament.title')}
    </Link>
  );
  return (
    <Section title={t('layout:nav.tournaments')} action={mayHost && create}>
      <div className="grid grid-cols-1 gap-3">
        {tournaments.length === 0 ? (
          <p className="text-muted">{t('noTournaments')}</p>
        ) : (
          <TournamentList list={shown} />
        )}
        {mayHost && tournaments[0]?.status === 'finished' && <RunAgain tournament={tournaments[0]} />}
        {more}
      </div>
    </Section>
  );
}
