import { TriangleAlert, WifiOff } from 'lucide-react';
import { Component } from 'react';
import type { ReactNode } from 'react';
import { MissingFile } from '../lib/failure';
import { useTranslation } from '../lib/i18n';
import { Link } from '../lib/router';
import { GoBack } from '../ui/GoBack';
import { Message } from '../ui/Message';
import { useReloadWhenPossible } from './recovery';

export function LoadFailure(): ReactNode {
  const { t } = useTranslation();
  useReloadWhenPossible();
  return (
    <Message isPage Icon={WifiOff} title={t('offline.title')} text={t('offline.page')}>
      <button type="button" className="btn btn-primary" onClick={() => location.reload()}>
        {t('retry')}
      </button>
      <Link to="/games" className="btn">
        {t('layout:nav.games')}
      </Link>
    </Message>
  );
}

function Crash({ message }: { message: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Message isPage Icon={TriangleAlert} title={t('crash')} text={<bdi>{message}</bdi>}>
      <GoBack />
    </Message>
  );
}

export class ErrorBoundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: unknown): { error: Error } {
    return { error: error instanceof Error ? error : new Error(String(error)) };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    return error instanceof MissingFile ? <LoadFailure /> : <Crash message={error.message} />;
  }
}
