import type { ReactNode } from 'react';
import { useSettings } from '../../lib/site';
import { LegalText } from './LegalText';

export default function PrivacyPage(): ReactNode {
  const { analyticsId, allowsGuests } = useSettings();
  const guests = allowsGuests ? ['guests.text'] : [];
  const analytics = analyticsId ? 'analytics.on' : 'analytics.off';
  return (
    <LegalText
      page="privacy"
      sections={[
        'stored.text',
        'seen.text',
        ...guests,
        'tournaments.text',
        'groups.text',
        'pupils.text',
        'alerts.text',
        'reports.text',
        'device.text',
        analytics,
        'kept.text',
        'rights.text',
      ]}
    />
  );
}
