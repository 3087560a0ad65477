import { ChevronRight, Plus, School, UsersRound } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { GROUP_KINDS } from '../../protocol/groups';
import type { GroupKind } from '../../protocol/groups';
import { cleanName } from '../../protocol/text';
import { titleProblems } from '../../protocol/validation';
import { useTranslation } from '../lib/i18n';
import { useNavigate } from '../lib/page-visit';
import { useCall } from '../lib/query';
import { Link } from '../lib/router';
import { useUser } from '../lib/session';
import { Choices } from '../ui/Choices';
import { Field } from '../ui/Field';
import { FormDialog } from '../ui/FormDialog';
import { LoadFailed } from '../ui/ListStates';
import { Section } from '../ui/Section';
import { rereadGroups } from './reread';

function StartDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('groups');
  const navigate = useNavigate();
  const isGuest = useUser()?.isGuest;
  const [kind, setKind] = useState<GroupKind>('club');
  return (
    <FormDialog
      title={t('start.title')}
      action={t(`start.${kind}`)}
      check={(field) => titleProblems(cleanName(field('name')))}
      save={async (field, { send, requestId }) => {
        const body = { name: field('name'), kind, requestId };
        const { id } = await send('POST /groups', { body }).finally(rereadGroups);
        navigate(`/groups/${id}`);
      }}
      onClose={onClose}
    >
      <Field name="name" label={t('name')} autoComplete="off" dir="auto" />
      {!isGuest && (
        <Choices
          label={t('start.kind')}
          options={GROUP_KINDS}
          chosen={kind}
          show={(each) => t(`kinds.${each}`)}
          onChoose={setKind}
        />
      )}
      <p aria-live="polite" className="text-sm text-muted">
        {t(`start.about.${kind}`)} {isGuest && t('start.classNeedsAccount')}
      </p>
    </FormDialog>
  );
}

/** This link is all that someone with no group sees of groups. A pupil cannot start one. */
export function StartGroup(): ReactNode {
  const { t } = useTranslation('groups');
  const [isOpen, setOpen] = useState(false);
  if (useUser()?.classId) return null;
  return (
    <>
      <button type="button" className="link justify-self-center text-sm" onClick={() => setOpen(true)}>
        <Plus />
        {t('start.link')}
      </button>
      {isOpen && <StartDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function GroupList(): ReactNode {
  const { t } = useTranslation('groups');
  const { data: groups, isError, refetch } = useCall('GET /groups');
  if (isError && !groups) return <LoadFailed text={t('listFailed')} onRetry={refetch} />;
  if (!groups?.length) return null;
  return (
    <Section title={t('yours')}>
      <ul className="grid grid-cols-1 gap-3">
        {groups.map(({ id, name, kind, memberCount }) => (
          <li key={id}>
            <Link to={`/groups/${id}`} className="choice py-3">
              <span className="icon-tile">{kind === 'class' ? <School /> : <UsersRound />}</span>
              <span className="grid min-w-0 grow grid-cols-1 justify-items-start">
                <bdi className="max-w-full truncate font-bold">{name}</bdi>
                <span className="text-sm text-muted">
                  {t(`kinds.${kind}`)} · {t('memberCount', { count: memberCount })}
                </span>
              </span>
              <ChevronRight className="shrink-0 text-muted rtl:-scale-x-100" />
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
