import type { ReactNode } from 'react';
import { useSettings } from '../../lib/site';
import { LegalText } from './LegalText';

export default function TermsPage(): ReactNode {
  return (
    <LegalText
      page="terms"
      sections={[
        'account.text',
        ...(useSettings().allowsGuests ? ['guests.text'] : []),
        'fairPlay.text',
        'games.text',
        'points.text',
        'service.text',
      ]}
    />
  );
}
