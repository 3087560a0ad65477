import { Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameType } from '../../games/catalog';
import { useTranslation } from '../lib/i18n';
import { Link } from '../lib/router';
import { Loading } from '../ui/Loading';
import { Message } from '../ui/Message';
import { useConnectionWarning } from './ConnectionNotice';

interface Props {
  gameType: GameType;
  text: string;
  /** Why the server would not give a board. */
  problem?: string | null;
}

/** This is shown until the first state arrives. It spins only while waiting can help. */
export function AwaitingBoard({ gameType, text, problem }: Props): ReactNode {
  const { t } = useTranslation('games');
  const connectionWarning = useConnectionWarning();
  if (!problem && !connectionWarning?.isLasting) return <Loading text={connectionWarning?.title ?? text} />;
  return (
    <div data-shows-connection>
      <Message
        isPage
        Icon={Unplug}
        title={connectionWarning?.title ?? t('cannotStart')}
        text={connectionWarning ? connectionWarning.text : problem}
      >
        <Link to={`/game/${gameType}/local`} className={connectionWarning ? 'btn btn-primary' : 'btn'}>
          {t('playLocally')}
        </Link>
        <Link to={`/games/${gameType}`} className="btn">
          {t('exit')}
        </Link>
      </Message>
    </div>
  );
}
