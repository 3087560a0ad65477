import type { ReactNode } from 'react';
import { LegalText } from './LegalText';

export default function TermsPage(): ReactNode {
  return (
    <LegalText
      page="terms"
      sections={['account.text', 'fairPlay.text', 'games.text', 'points.text', 'service.text']}
    />
  );
}
