import { GraduationCap, SearchX } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Group } from '../../../protocol/http';
import { isApiError } from '../../lib/api';
import { describeFailure } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { Link, useParams } from '../../lib/router';
import { ChallengePlace } from '../../ui/ChallengePlace';
import { LoadFailed } from '../../ui/ListStates';
import { Loading } from '../../ui/Loading';
import { Message } from '../../ui/Message';
import { PageFrame } from '../../ui/PageFrame';
import { GroupTournaments } from './GroupTournaments';
import { Invitation } from './Invitation';
import { Members, Waiting } from './Members';
import { OpenTables } from './OpenTables';
import { OwnerTools } from './OwnerTools';
import { Points } from './Points';
import { Season } from './Season';
import { useGroup } from './use-group';

function Shown({ group, problem }: { group: Group; problem: ReactNode }): ReactNode {
  const { t } = useTranslation('groups');
  const { id, name, kind, role, members, memberCount } = group;
  const isTeacher = kind === 'class' && role === 'owner';
  // A new club's first need is people. The link stays where it is while they arrive.
  const [leadsWithLink] = useState(kind === 'club' && memberCount === 1);
  const latest = group.tournaments.find(({ status }) => status === 'finished');
  const online = members.filter(({ isOnline }) => isOnline).length;
  return (
    <PageFrame
      title={<bdi className="wrap-anywhere">{name}</bdi>}
      lead={[t(`kinds.${kind}`), t('memberCount', { count: memberCount }), t('online', { online })].join(
        ' · ',
      )}
      action={
        isTeacher && (
          <Link to={`/groups/${id}/class`} className="btn btn-primary">
            <GraduationCap />
            {t('teacherTools')}
          </Link>
        )
      }
    >
      <div className="grid grid-cols-1 items-start gap-7 lg:grid-cols-[3fr_2fr] lg:gap-x-10">
        <div className="grid min-w-0 grid-cols-1 gap-7">
          <ChallengePlace />
          {problem}
          {leadsWithLink && <Invitation group={group} isMain />}
          <Waiting group={group} />
          <OpenTables group={group} isMain={!leadsWithLink && !isTeacher} />
          <GroupTournaments group={group} />
          <Points group={group} />
          {latest && <Season group={group} latestId={latest.id} />}
        </div>
        <div className="grid min-w-0 grid-cols-1 gap-7">
          <Members group={group} />
          {!leadsWithLink && <Invitation group={group} />}
          <OwnerTools group={group} />
        </div>
      </div>
    </PageFrame>
  );
}

export default function GroupPage(): ReactNode {
  const { t } = useTranslation('groups');
  const { data: group, error, refetch } = useGroup(useParams().code ?? '');

  if (isApiError(error, 'GROUP_NOT_FOUND', 'VALIDATION_FAILED', 'NOT_FOUND'))
    return (
      <Message isPage Icon={SearchX} title={t('notFound.title')} text={t('notFound.text')}>
        <Link to="/friends" className="btn btn-primary">
          {t('layout:nav.friends')}
        </Link>
      </Message>
    );
  const problem = error && (
    <LoadFailed text={describeFailure(t, error, t('failed')).join(' ')} onRetry={refetch} />
  );
  if (group) return <Shown key={group.id} group={group} problem={problem} />;
  if (!error) return <Loading />;
  return (
    <PageFrame isNarrow title={t('layout:pages.group.title')}>
      {problem}
    </PageFrame>
  );
}
