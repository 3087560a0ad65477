import { Film, SearchCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { catalog } from '../../games/catalog';
import type { GameType } from '../../games/catalog';
import { useTranslation } from '../lib/i18n';
import { Link } from '../lib/router';

export function ReplayLink({
  gameType,
  roomId,
  className,
}: {
  gameType: GameType;
  roomId: string;
  className: string;
}): ReactNode {
  const { t } = useTranslation('games');
  const hasReview = catalog[gameType].review;
  return (
    <Link to={`/replay/${roomId}`} className={className}>
      {hasReview ? <SearchCheck className="size-4" /> : <Film className="size-4" />}
      {t(hasReview ? 'replay.review' : 'replay.open')}
    </Link>
  );
}
