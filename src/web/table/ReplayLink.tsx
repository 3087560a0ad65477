import { Film, SearchCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { catalog } from '../../games/catalog';
import type { GameType } from '../../games/catalog';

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
