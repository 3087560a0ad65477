import { Link2, Zap } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { catalog } from '../../../games/catalog';
import type { GameType } from '../../../games/catalog';
import { isForTwo } from '../../../games/game';
import { usualSearch } from '../../lib/choices';
import { useTranslation } from '../../lib/i18n';
import type { SeatRequest } from '../../table/use-seat-request';
import { Spinner } from '../../ui/Loading';

/** An invite and a search, one tap each. They are drawn on a board's colour. */
export function OnlineButtons({
  gameType,
  seatRequest,
}: {
  gameType: GameType;
  seatRequest: SeatRequest;
}): ReactNode {
  const { t } = useTranslation('games');
  const search = usualSearch(gameType);
  const [tapped, setTapped] = useState<string>();

  const button = (label: string, icon: ReactNode, ask: () => Promise<void>): ReactNode => (
    <button
      type="button"
      className="btn btn-glass btn-small max-sm:text-sm sm:px-5"
      onClick={() => {
        setTapped(label);
        void ask().finally(() => setTapped(undefined));
      }}
    >
      {tapped === label ? <Spinner /> : icon}
      {label}
    </button>
  );
  return (
    <>
      {button(t('quick.friend'), <Link2 />, () =>
        seatRequest.enter('create-room', { gameType, options: search.options }),
      )}
      {isForTwo(catalog[gameType]) &&
        button(t('quick.match'), <Zap />, () => seatRequest.enter('join-random', search))}
    </>
  );
}
