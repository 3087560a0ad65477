import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Friends } from '../../../protocol/http';
import { isolate } from '../../../protocol/text';
import { call } from '../../lib/api';
import { describeFailure } from '../../lib/failure';
import { refetchCall } from '../../lib/query';
import { confirmAction } from '../../ui/dialogs';
import { toast } from '../../ui/toasts';

export type Person = Friends['sent'][number];
type Action = (person: Person) => Promise<void>;
type Change = `${'PUT' | 'DELETE'} /${'friends' | 'blocks'}/:id`;

export function useRelations(): Record<
  'befriend' | 'accept' | 'drop' | 'unfriend' | 'block' | 'unblock',
  Action
> {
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
        await call(name, { params: { id } });
        refetchCall('GET /friends');
        toast(t(done));
      } catch (error) {
        toast(describeFailure(t, error, t('saveFailed')).join(' '), 'bad');
      }
    };

  return {
    befriend: action('PUT /friends/:id', 'games:friendRequested'),
    accept: action('PUT /friends/:id', 'friends.added'),
    drop: action('DELETE /friends/:id', 'friends.dropped'),
    unfriend: action('DELETE /friends/:id', 'friends.dropped', 'remove'),
    block: action('PUT /blocks/:id', 'friends.blockDone', 'block'),
    unblock: action('DELETE /blocks/:id', 'friends.unblockDone'),
  };
}

interface Props {
  Icon: LucideIcon;
  /** A key under `friends`. */
  label: string;
  person: Person;
  onClick: Action;
}

export function IconAction({ Icon, label, person, onClick }: Props): ReactNode {
  const { t } = useTranslation('personality');
  const name = t(`friends.${label}`);
  return (
    <button
      type="button"
      title={name}
      aria-label={`${name}: ${isolate(person.fullName)}`}
      className="grid size-11 shrink-0 place-items-center rounded-xl text-muted hover:bg-sunken hover:text-ink"
      onClick={() => void onClick(person)}
    >
      <Icon />
    </button>
  );
}
