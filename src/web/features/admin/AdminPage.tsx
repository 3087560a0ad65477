import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/i18n';
import { useEntryState } from '../../lib/navigation';
import { useCall } from '../../lib/query';
import { Link } from '../../lib/router';
import { Notice } from '../../ui/Notice';
import { PageFrame } from '../../ui/PageFrame';
import { Tabs } from '../../ui/Tabs';
import { AdminsOnly } from './AdminsOnly';
import { Log } from './Log';
import { Queue } from './Reports';
import { Search } from './Search';
import { Settings } from './Settings';
import { Site } from './Site';
import { NameFilter } from './NameFilter';

const TABS = { reports: Queue, players: Search, site: Site, settings: Settings, words: NameFilter, log: Log };

export default function AdminPage(): ReactNode {
  const { t } = useTranslation('admin');
  const [tab, setTab] = useEntryState('adminTab', 'reports');
  const { data: profile } = useCall('GET /users/profile');
  const Tab = TABS[tab];
  const toProfile = (
    <Link to="/profile" className="link">
      {t('layout:nav.profile')}
    </Link>
  );
  return (
    <AdminsOnly>
      <PageFrame isNarrow title={t('layout:pages.admin.title')}>
        <Tabs
          label={t('layout:pages.admin.title')}
          tabs={Object.keys(TABS) as (keyof typeof TABS)[]}
          selected={tab}
          nameOf={(each) => t(`tabs.${each}`)}
          onSelect={setTab}
        >
          <Tab />
        </Tabs>
        {profile?.hasSecondFactor === false && (
          <div className="mt-6">
            <Notice tone="info" action={toProfile}>
              {t('noSecondFactor')}
            </Notice>
          </div>
        )}
      </PageFrame>
    </AdminsOnly>
  );
}
