import { useState } from 'react';
import type { ReactNode } from 'react';
import { call } from '../lib/api';
import { useTranslation } from '../lib/i18n';
import { setCached, useCall } from '../lib/query';
import { useUser } from '../lib/session';
import { useSettings } from '../lib/site';
import { Notice } from '../ui/Notice';
import { Switch } from '../ui/Switch';

export function useCanBeMailed(): boolean {
  const { sendsMail } = useSettings();
  const user = useUser();
  return sendsMail && Boolean(user?.email);
}

export function DailyMailSwitch(): ReactNode {
  const { t } = useTranslation('personality');
  const { data } = useCall('GET /daily-mail');
  const [hasFailed, setFailed] = useState(false);

  function change(isOn: boolean): void {
    setFailed(false);
    call('PUT /daily-mail', { body: { isOn } }).then(
      (reply) => setCached('GET /daily-mail', reply),
      () => setFailed(true),
    );
  }

  return (
    <div>
      {data && <Switch label={t('push.mail')} isOn={data.isOn} onChange={change} />}
      {hasFailed && <Notice tone="bad">{t('push.failed')}</Notice>}
    </div>
  );
}
