import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';
import { Link } from '../lib/router';
import { Message } from '../ui/Message';

export function NoSuchGame({ text }: { text: string }): ReactNode {
  const { t } = useTranslation('games');
  return (
    <Message isPage Icon={SearchX} title={t('watch.notFound')} text={text}>
      <Link to="/watch" className="btn btn-primary">
        {t('watch.all')}
      </Link>
    </Message>
  );
}
