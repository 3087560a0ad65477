import { useState } from 'react';
import type { CallInput } from '../../protocol/http';
import type { Unlock } from '../../protocol/unlocks';
import { describeFailure } from '../lib/failure';
import { useTranslation } from '../lib/i18n';
import { setCached } from '../lib/query';
import { currentUser, saveUser } from '../lib/session';
import { useSender } from '../lib/use-sender';
import { toast } from '../ui/toasts';

type Look = Pick<CallInput<'PUT /users/profile'>['body'], 'avatar' | 'boardStyle'>;

export const lookWith = (unlock: Unlock): Look =>
  unlock.kind === 'avatar' ? { avatar: unlock.name } : { boardStyle: unlock.name };

/** Changes the player's avatar or board style. One change is sent at a time, so that none overtakes another. */
export function useLook(): { choose: (look: Look) => void; isSaving: boolean } {
  const { t } = useTranslation();
  const { send } = useSender();
  const [isSaving, setSaving] = useState(false);

  async function choose(body: Look): Promise<void> {
    setSaving(true);
    try {
      const profile = await send('PUT /users/profile', { body });
      if (profile.id === currentUser.get()?.id) {
        setCached('GET /users/profile', profile);
        saveUser(profile);
      }
    } catch (error) {
      toast(describeFailure(t, error, t('crash')).join(' '), 'bad');
    }
    setSaving(false);
  }

  return {
    isSaving,
    choose(look) {
      if (!isSaving) void choose(look);
    },
  };
}
