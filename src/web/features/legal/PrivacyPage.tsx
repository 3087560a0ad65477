import type { ReactNode } from 'react';
import { useSettings } from '../../lib/site';
import { LegalText } from './LegalText';

export default function PrivacyPage(): ReactNode {
  const analytics = useSettings().analyticsId ? 'analytics.on' : 'analytics.off';
  return (
    <LegalText
      page="privacy"
      sections={['stored.text', 'seen.text', 'device.text', analytics, 'kept.text', 'rights.text']}
    />
  );
}
