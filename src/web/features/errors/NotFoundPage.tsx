import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/i18n';
import { GoBack } from '../../ui/GoBack';
import { Message } from '../../ui/Message';

export default function NotFoundPage(): ReactNode {
  const { t } = useTranslation('layout');
  return (
    <Message isPage Icon={Compass} title={t('pages.notFound.title')} text={t('pages.notFound.description')}>
      <GoBack />
    </Message>
  );
}
