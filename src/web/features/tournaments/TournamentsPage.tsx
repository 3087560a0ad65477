import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { findRoomCode } from '../../../protocol/codes';
import { SECOND } from '../../../protocol/constants';
import type { TournamentSummary } from '../../../protocol/http';
import { groupLinkIn, invitePage, tournamentPage } from '../../lib/code-pages';
import { describeFailure } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { useNavigate } from '../../lib/page-visit';
import { usePolledCall } from '../../lib/query';
import { Link } from '../../lib/router';
import { useIsPupil } from '../../lib/session';
import { TournamentList } from '../../tournaments/TournamentList';
import { Field } from '../../ui/Field';
import { Form, Submit } from '../../ui/Form';
import { ListLoading, LoadFailed } from '../../ui/ListStates';
import { PageFrame } from '../../ui/PageFrame';

const REFRESH = 15 * SECOND;

function ByCode(): ReactNode {
  const { t } = useTranslation('tournaments');
  const navigate = useNavigate();
  const [problem, setProblem] = useState('');

  async function open(field: (name: string) => string): Promise<void> {
    const id = findRoomCode(field('code'));
    if (!id) return setProblem(t('codeRequired'));
    try {
      const page = groupLinkIn(field('code')) ?? (await tournamentPage(id)) ?? (await invitePage(id));
      if (page) navigate(page);
      else setProblem(t('problems.TOURNAMENT_NOT_FOUND'));
    } catch (error) {
      setProblem(describeFailure(t, error, t('failed')).join(' '));
    }
  }

  return (
    <div className="card p-5">
      <Form onSubmit={open}>
        <Field
          name="code"
          label={t('code')}
          error={problem}
          dir="ltr"
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          enterKeyHint="go"
          className="text-center font-sans text-2xl font-bold tracking-widest uppercase"
        />
        <Submit>{t('find')}</Submit>
      </Form>
    </div>
  );
}

function List({ title, list }: { title: string; list: TournamentSummary[] }): ReactNode {
  if (list.length === 0) return null;
  return (
    <section>
      <h2 className="mb-3 text-xl">{title}</h2>
      <TournamentList list={list} />
    </section>
  );
}

export default function TournamentsPage(): ReactNode {
  const { t } = useTranslation('tournaments');
  const { data, isError, refetch } = usePolledCall(REFRESH, 'GET /tournaments');
  const others = data?.listed.filter(({ id }) => !data.yours.some((own) => own.id === id)) ?? [];
  const isPupil = useIsPupil();
  const create = !isPupil && (
    <Link to="/tournaments/new" className="btn btn-small text-sm">
      <Plus />
      {t('layout:pages.newTournament.title')}
    </Link>
  );
  return (
    <PageFrame
      isNarrow
      title={t('layout:nav.tournaments')}
      lead={t(isPupil ? 'leadForPupil' : 'lead')}
      action={create}
    >
      <div className="grid grid-cols-1 gap-7">
        {!isPupil && <ByCode />}
        {isError && <LoadFailed text={t('failed')} onRetry={refetch} />}
        {!data && !isError && <ListLoading rows={2} />}
        <List title={t('yours')} list={data?.yours ?? []} />
        <List title={t(isPupil ? 'ofClass' : 'listed')} list={others} />
        {data?.listed.length === 0 && data.yours.length === 0 && (
          <p className="card p-6 text-center text-muted">{t(isPupil ? 'noneOfClass' : 'noneListed')}</p>
        )}
      </div>
    </PageFrame>
  );
}
