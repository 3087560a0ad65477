import { useState } from 'react';
import type { ReactNode } from 'react';
import { PUSH_KINDS } from '../../../protocol/push';
import type { PushKind } from '../../../protocol/push';
import { call } from '../../lib/api';
import { useTranslation } from '../../lib/i18n';
import { setCached, useCall } from '../../lib/query';
import { DailyMailSwitch, useCanBeMailed } from '../../push/DailyMailSwitch';
import { usePush } from '../../push/use-push';
import { WhyNoPush } from '../../push/WhyNoPush';
import { LoadFailed } from '../../ui/ListStates';
import { Spinner } from '../../ui/Loading';
import { Modal } from '../../ui/Modal';
import { Notice } from '../../ui/Notice';
import { Switch } from '../../ui/Switch';

function Kinds({ muted }: { muted: PushKind[] }): ReactNode {
  const { t } = useTranslation('alerts');
  const [hasFailed, setFailed] = useState(false);

  function change(kind: PushKind, isOn: boolean): void {
    setFailed(false);
    call('PUT /push/kinds/:kind', { params: { kind }, body: { isOn } }).then(
      (settings) => setCached('GET /push/settings', settings),
      () => setFailed(true),
    );
  }

  return (
    <fieldset className="min-w-0">
      <legend className="text-sm text-muted">{t('settings.kinds')}</legend>
      {PUSH_KINDS.map((kind) => (
        <Switch
          key={kind}
          label={t(`kinds.${kind}`)}
          isOn={!muted.includes(kind)}
          onChange={(isOn) => change(kind, isOn)}
        />
      ))}
      {hasFailed && <Notice tone="bad">{t('personality:push.failed')}</Notice>}
    </fieldset>
  );
}

export function AlertSettings({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('alerts');
  const { isError, refetch } = useCall('GET /push/settings');
  const { settings, support, isOn, isBusy, problem, turn } = usePush();
  const canBeMailed = useCanBeMailed();
  return (
    <Modal title={t('settings.title')} onClose={onClose}>
      <div className="grid grid-cols-1 gap-3">
        {!settings &&
          (isError ? <LoadFailed text={t('common:errors.NETWORK')} onRetry={refetch} /> : <Spinner />)}
        {settings && support === 'available' && (
          <>
            <div className="flex items-center gap-3">
              <Switch label={t('settings.device')} isOn={isOn} onChange={(wanted) => void turn(wanted)} />
              {isBusy && <Spinner />}
            </div>
            {problem && <Notice tone="bad">{problem}</Notice>}
          </>
        )}
        {support !== 'available' && <WhyNoPush support={support} />}
        {settings && <Kinds muted={settings.muted} />}
        {canBeMailed && (
          <div className="border-t border-line pt-3">
            <DailyMailSwitch />
          </div>
        )}
        <button type="button" className="btn" onClick={onClose}>
          {t('common:close')}
        </button>
      </div>
    </Modal>
  );
}
