import { Bot, Link2, Zap } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { catalog } from '../../games/catalog';
import type { GameType } from '../../games/catalog';
import { isForTwo } from '../../games/game';
import { usualSearch } from '../lib/choices';
import { useUser } from '../lib/session';
import { searchText } from '../table/match-text';
import { useSeatRequest } from '../table/use-seat-request';
import { Spinner } from '../ui/Loading';

/** The three ways into a game, one tap each. It is drawn on a board's colour. */
export function QuickActions({ gameType }: { gameType: GameType }): ReactNode {
  const { t } = useTranslation('games');
  const seatRequest = useSeatRequest();
  const isRated = !useUser()?.isGuest;
  const search = usualSearch(gameType);
  const hasSearch = isForTwo(catalog[gameType]);
  const [tapped, setTapped] = useState<string>();

  const seat = (
    event: 'join-random' | 'create-room',
    look: string,
    label: string,
    icon: ReactNode,
  ): ReactNode => (
    <button
      type="button"
      className={`btn px-3 sm:px-5 ${look}`}
      onClick={() => {
        setTapped(event);
        void seatRequest.enter(
          event,
          event === 'join-random' ? search : { gameType, options: search.options },
        );
      }}
    >
      {seatRequest.isPending && tapped === event ? <Spinner /> : icon}
      {label}
    </button>
  );
  return (
    <div className="grid grid-cols-1 gap-2">
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        {hasSearch && seat('join-random', 'btn-gold max-sm:w-full', t('quick.match'), <Zap />)}
        {seat('create-room', hasSearch ? 'btn-glass' : 'btn-gold', t('quick.friend'), <Link2 />)}
        <Link to={`/game/${gameType}/computer`} className="btn btn-glass px-3 sm:px-5">
          <Bot />
          {t('quick.computer')}
        </Link>
      </div>
      <p role="status" className={`text-sm ${seatRequest.problem ? 'font-bold text-yellow' : ''}`}>
        {seatRequest.problem ??
          (hasSearch &&
            t('quick.terms', { terms: searchText(t, search.clock, isRated, search.allowGuests) }))}
        {!seatRequest.problem && isRated && catalog[gameType].showsDeal && ` · ${t('room.binding')}`}
      </p>
    </div>
  );
}
