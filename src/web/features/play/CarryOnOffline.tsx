import { useState } from 'react';
import type { ReactNode } from 'react';
import type { RoomState } from '../../../protocol/room';
import { rulesOf } from '../../boards';
import { refusalOf } from '../../lib/engine-lock';
import { useTranslation } from '../../lib/i18n';
import { offlineIdOf } from '../../match/offline-games';
import type { PlayedFrom } from '../../table/played';
import { Spinner } from '../../ui/Loading';
import { SteadyButton } from '../../ui/SteadyButton';
import { toast } from '../../ui/toasts';
import { useComputerGame } from './use-computer-game';

/** This button moves a computer game that has lost its connection into the browser. */
export function CarryOnOffline({ state, played }: { state: RoomState; played: PlayedFrom }): ReactNode {
  const { t } = useTranslation('games');
  const { openId } = useComputerGame();
  const [isBusy, setBusy] = useState(false);

  async function carryOn(): Promise<void> {
    setBusy(true);
    try {
      const { carryOnOffline } = await import('../../offline');
      await carryOnOffline(rulesOf(state.gameType), state, played);
      openId(offlineIdOf(state.gameType));
    } catch (error) {
      toast(t(`refusals.${refusalOf(error, 'missing_file')}`), 'bad');
      setBusy(false);
    }
  }

  return (
    <SteadyButton
      meaning="carryOn"
      aria-disabled={isBusy}
      className="btn btn-small btn-primary px-3"
      onClick={() => void carryOn()}
    >
      {isBusy && <Spinner />}
      {t('offline.carryOn')}
    </SteadyButton>
  );
}
