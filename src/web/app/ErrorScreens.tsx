import { TriangleAlert, WifiOff } from 'lucide-react';
import { Component } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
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

export class ErrorBoundary extends Component<{ children: ReactNode }, { message: string | null }> {
  override state = { message: null };

  static getDerivedStateFromError(error: unknown): { message: string } {
    return { message: error instanceof Error ? error.message : String(error) };
  }

  override render(): ReactNode {
    return this.state.message === null ? this.props.children : <Crash message={this.state.message} />;
  }
}
