import { useState } from 'react';
import type { ReactNode } from 'react';
import type { PupilProgress } from '../../../protocol/http';
import { isolate } from '../../../protocol/text';
import { useTranslation } from '../../lib/i18n';
import { refetchCall, useCall } from '../../lib/query';
import type { Sender } from '../../lib/use-sender';
import { Field } from '../../ui/Field';
import { FormDialog } from '../../ui/FormDialog';
import { Select } from '../../ui/Select';
import { toast } from '../../ui/toasts';

const ACTIONS = ['rename', 'move', 'release', 'remove'] as const;
type Action = (typeof ACTIONS)[number];

export function PupilActions({ id, pupil }: { id: string; pupil: PupilProgress }): ReactNode {
  const { t } = useTranslation('classes');
  const [action, setAction] = useState<Action>();
  const otherClasses = useCall('GET /classes').data?.filter((each) => each.id !== id) ?? [];
  const name = isolate(pupil.name);
  const params = { id, pupilId: pupil.id };

  async function save(field: (name: string) => string, { send, requestId }: Sender): Promise<void> {
    if (action === 'rename')
      await send('PUT /groups/:id/pupils/:pupilId', { params, body: { name: field('name') } });
    else if (action === 'move')
      await send('POST /groups/:id/pupils/:pupilId/move', {
        params,
        body: { classId: field('class'), requestId },
      });
    else await send(`POST /groups/:id/pupils/:pupilId/${action!}`, { params, body: { requestId } });
    toast(t(`${action}.done`, { name }));
    refetchCall('GET /groups/:id/progress');
  }

  return (
    <div className="flex flex-wrap gap-2 *:grow">
      {ACTIONS.filter((each) => each !== 'move' || otherClasses.length > 0).map((each) => (
        <button
          key={each}
          type="button"
          className={`btn btn-small text-sm ${each === 'remove' ? 'text-bad' : ''}`}
          onClick={() => setAction(each)}
        >
          {t(`${each}.title`)}
        </button>
      ))}
      {action && (
        <FormDialog
          title={t(`${action}.title`)}
          action={t(`${action}.action`)}
          isDangerous={action === 'release' || action === 'remove'}
          save={save}
          onClose={() => setAction(undefined)}
        >
          {action === 'rename' ? (
            <Field
              name="name"
              label={t('columns.name')}
              dir="auto"
              autoComplete="off"
              defaultValue={pupil.name}
            />
          ) : (
            <p>
              {t(`${action}.text`, { name })} {t('leavesGames')}
            </p>
          )}
          {action === 'move' && (
            <Select name="class" label={t('move.to')}>
              {otherClasses.map((each) => (
                <option key={each.id} value={each.id}>
                  {each.name}
                </option>
              ))}
            </Select>
          )}
        </FormDialog>
      )}
    </div>
  );
}
