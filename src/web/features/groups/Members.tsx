import { Crown, UserMinus } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Group, GroupMember } from '../../../protocol/http';
import { isolate } from '../../../protocol/text';
import { rereadGroups } from '../../groups/reread';
import { useTranslation } from '../../lib/i18n';
import { useUser } from '../../lib/session';
import { Avatar } from '../../ui/Avatar';
import { FormDialog } from '../../ui/FormDialog';
import { PlayerLink } from '../../ui/PlayerLink';
import { Section } from '../../ui/Section';
import { useShortList } from './use-short-list';

const FIRST_MEMBERS = 8;

/** Someone who is waiting has no role yet. */
type Someone = Pick<GroupMember, 'userId' | 'name' | 'avatar'> & Partial<GroupMember>;
type Act = 'promote' | 'remove';

const ICONS: Record<Act, LucideIcon> = { promote: Crown, remove: UserMinus };

/** The teacher's own page says what becomes of a pupil, so none of these is offered for one. */
const actsOn = ({ role }: Someone): Act[] =>
  role === 'pupil' ? [] : role === 'owner' ? ['remove'] : ['promote', 'remove'];

function People({ group, people, more }: { group: Group; people: Someone[]; more?: ReactNode }): ReactNode {
  const { t } = useTranslation('groups');
  const ownId = useUser()?.id;
  const [asked, setAsked] = useState<{ act: Act; person: Someone } | null>(null);
  const { id, kind } = group;
  return (
    <div className="card">
      <ul className="divide-y divide-line">
        {people.map((person) => (
          <li key={person.userId} className="flex items-center gap-1 px-3 py-2">
            <Avatar avatar={person.avatar} className="me-2 size-10 shrink-0" />
            <p className="min-w-0 grow">
              <span className="flex font-bold">
                <PlayerLink userId={person.userId} name={person.name} />
              </span>
              <span className="block text-sm text-muted">
                {person.role === 'owner' && `${t(`owner.${kind}`)} · `}
                {person.role && (
                  <span className={person.isOnline ? 'font-bold text-good' : ''}>
                    {t(person.isOnline ? 'personality:friends.online' : 'personality:friends.offline')}
                  </span>
                )}
              </span>
            </p>
            {group.role === 'owner' &&
              person.userId !== ownId &&
              actsOn(person).map((act) => {
                const Icon = ICONS[act];
                const label = t(`${act}.${kind}.action`);
                return (
                  <button
                    key={act}
                    type="button"
                    title={label}
                    aria-label={`${label}: ${isolate(person.name)}`}
                    className="grid size-11 shrink-0 place-items-center rounded-xl text-muted hover:bg-sunken hover:text-ink"
                    onClick={() => setAsked({ act, person })}
                  >
                    <Icon />
                  </button>
                );
              })}
          </li>
        ))}
      </ul>
      {more}
      {asked && (
        <FormDialog
          title={t(`${asked.act}.${kind}.action`)}
          action={t(`${asked.act}.${kind}.action`)}
          isDangerous={asked.act === 'remove'}
          save={async (_, { send }) => {
            const params = { id, userId: asked.person.userId };
            const sent =
              asked.act === 'promote'
                ? send('PUT /groups/:id/owners/:userId', { params })
                : send('DELETE /groups/:id/members/:userId', { params, query: {} });
            await sent.finally(rereadGroups);
          }}
          onClose={() => setAsked(null)}
        >
          <p className="wrap-anywhere">
            {t(`${asked.act}.${kind}.text`, { name: isolate(asked.person.name) })}
          </p>
        </FormDialog>
      )}
    </div>
  );
}

export function Members({ group }: { group: Group }): ReactNode {
  const { t } = useTranslation('groups');
  const [shown, more] = useShortList(group.members, FIRST_MEMBERS);
  return (
    <Section title={t('members')}>
      <People group={group} people={shown} more={more} />
    </Section>
  );
}

export function Waiting({ group }: { group: Group }): ReactNode {
  const { t } = useTranslation('groups');
  if (!group.waiting?.length) return null;
  return (
    <Section title={t('waiting')}>
      <People group={group} people={group.waiting} />
    </Section>
  );
}
