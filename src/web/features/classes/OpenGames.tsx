import { useState } from 'react';
import type { ReactNode } from 'react';
import type { GameType } from '../../../games/catalog';
import { useGamesOnOffer } from '../../lib/games-on-offer';
import { useTranslation } from '../../lib/i18n';
import { refetchCall } from '../../lib/query';
import type { Sender } from '../../lib/use-sender';
import { FormDialog } from '../../ui/FormDialog';
import { Switch } from '../../ui/Switch';
import { toast } from '../../ui/toasts';

interface Props {
  id: string;
  openGames: GameType[] | null;
  onClose: () => void;
}

export function OpenGames({ id, openGames, onClose }: Props): ReactNode {
  const { t } = useTranslation('classes');
  const offered = useGamesOnOffer();
  const [open, setOpen] = useState(offered.filter((type) => openGames?.includes(type) ?? true));

  async function save(_: unknown, { send }: Sender): Promise<void> {
    const games = open.length === offered.length ? null : open;
    await send('PUT /groups/:id/open-games', { params: { id }, body: { games } });
    refetchCall('GET /groups/:id/progress');
    toast(t('saved'));
  }

  return (
    <FormDialog
      title={t('games.title')}
      action={t('save')}
      check={() => (open.length > 0 ? [] : ['validation.oneGame'])}
      save={save}
      onClose={onClose}
    >
      <p className="text-muted">{t('games.text')}</p>
      <div className="grid grid-cols-1 gap-x-4 sm:grid-cols-2">
        {offered.map((type) => (
          <Switch
            key={type}
            label={t(`common:gameNames.${type}`)}
            isOn={open.includes(type)}
            onChange={(isOn) => setOpen(isOn ? [...open, type] : open.filter((each) => each !== type))}
          />
        ))}
      </div>
    </FormDialog>
  );
}
