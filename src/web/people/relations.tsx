import { Ban, Clock, UserCheck, UserPlus } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Friends, Relation } from '../../protocol/http';
import { isolate } from '../../protocol/text';
import { call } from '../lib/api';
import { describeFailure } from '../lib/failure';
import { useTranslation } from '../lib/i18n';
import { refetchCall, useCall } from '../lib/query';
import { useServerEvent } from '../lib/server-events';
import { confirmAction } from '../ui/dialogs';
import { toast } from '../ui/toasts';

export type Person = Pick<Friends['sent'][number], 'userId' | 'fullName'>;
type Action = (person: Person) => Promise<void>;
type Change = `${'PUT' | 'DELETE'} /${'friends' | 'blocks'}/:id`;

const LISTS = { friend: 'friends', sent: 'sent', received: 'received', blocked: 'blocked' } as const;

/** The relation is undefined until it has loaded. Only members have relations. */
export function useRelationWith(userId: string | undefined): Relation | undefined {
  const { data } = useCall('GET /friends');
  useServerEvent('friends-changed', () => refetchCall('GET /friends'));
  const relations = Object.keys(LISTS) as (keyof typeof LISTS)[];
  return data && (relations.find((each) => data[LISTS[each]].some((one) => one.userId === userId)) ?? 'none');
}

export function useRelations(): Record<'befriend' | 'drop' | 'unfriend' | 'block' | 'unblock', Action> {
  const { t } = useTranslation('personality');

  const action =
    (name: Change, done: string, question?: string): Action =>
    async ({ userId: id, fullName }) => {
      const words = question && {
        title: t(`friends.${question}Title`),
        text: t(`friends.${question}Text`, { name: isolate(fullName) }),
        confirm: t(`friends.${question}`),
      };
      if (words && !(await confirmAction({ tone: 'bad', isDangerous: true, ...words }))) return;
      try {
        const { relation } = await call(name, { params: { id } });
        toast(t(relation === 'friend' ? 'friends.added' : done));
      } catch (error) {
        toast(describeFailure(t, error, t('common:saveFailed')).join(' '), 'bad');
      }
      // The lists are reloaded after a failure too, because the change may have been made with only its reply
      // lost.
      refetchCall('GET /friends');
      refetchCall('GET /blocks');
      refetchCall('GET /players/:id');
    };

  return {
    befriend: action('PUT /friends/:id', 'friends.requested'),
    drop: action('DELETE /friends/:id', 'friends.dropped'),
    unfriend: action('DELETE /friends/:id', 'friends.dropped', 'remove'),
    block: action('PUT /blocks/:id', 'friends.blockDone', 'block'),
    unblock: action('DELETE /blocks/:id', 'friends.unblockDone'),
  };
}

/** This says what a friend button shows for each relation. Only some relations leave anything to press. */
export const FRIEND_BUTTONS: Record<Relation, { Icon: LucideIcon; label: string; canPress?: true }> = {
  none: { Icon: UserPlus, label: 'add', canPress: true },
  received: { Icon: UserPlus, label: 'acceptRequest', canPress: true },
  sent: { Icon: Clock, label: 'isRequested' },
  friend: { Icon: UserCheck, label: 'isFriend' },
  blocked: { Icon: Ban, label: 'isBlocked' },
};

interface Props {
  Icon: LucideIcon;
  /** This is a translation key under `friends`. */
  label: string;
  person: Person;
  /** Without this handler, the button only shows the current state. */
  onClick?: Action;
}

export function IconAction({ Icon, label, person, onClick }: Props): ReactNode {
  const { t } = useTranslation('personality');
  const name = t(`friends.${label}`);
  return (
    <button
      type="button"
      title={name}
      aria-label={`${name}: ${isolate(person.fullName)}`}
      aria-disabled={!onClick}
      className={`grid size-11 shrink-0 place-items-center rounded-xl ${onClick ? 'text-muted hover:bg-sunken hover:text-ink' : 'cursor-default! text-brand'}`}
      onClick={({ detail }) => {
        // The second click of a double click is ignored.
        if (detail < 2) void onClick?.(person);
      }}
    >
      <Icon />
    </button>
  );
}
