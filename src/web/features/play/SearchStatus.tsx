import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Search } from '../../lib/choices';
import { useTranslation } from '../../lib/i18n';
import { liveMatch, matchPath, noteMatch, useLiveMatch } from '../../lib/my-matches';
import { Link } from '../../lib/router';
import { request } from '../../lib/requests';
import { useWhenConnected } from '../../lib/socket';
import { useSeatRequest } from '../../table/use-seat-request';
import { Spinner } from '../../ui/Loading';

/** How the search stands while the computer is played. A long loss of connection ends one, and nobody is queued again unasked. */
export function SearchStatus({ search }: { search: Search }): ReactNode {
  const { t } = useTranslation('games');
  const seatRequest = useSeatRequest();
  const room = useLiveMatch();
  const [isKnown, setKnown] = useState(false);
  useWhenConnected(async () => {
    const answer = await request('find-my-room', {});
    if (answer.success && answer.state && !liveMatch()) noteMatch(answer.state);
    setKnown(answer.success);
  });
  const hasStopped = isKnown && !room;
  return (
    <div
      data-shows-room
      className={`flex min-h-14 flex-wrap items-center gap-x-2 rounded-2xl px-3 py-1 text-sm ${hasStopped ? 'bg-yellow/25' : 'bg-sunken'}`}
    >
      {!hasStopped && <Spinner className="size-4 text-brand" />}
      <p role="status" className="grow basis-24 font-bold">
        {seatRequest.problem ??
          t(
            hasStopped
              ? 'lobby.stopped'
              : room?.kind === 'private'
                ? 'onlineGame.waiting'
                : 'lobby.stillLooking',
          )}
      </p>
      {hasStopped && (
        <button
          type="button"
          className="btn btn-primary btn-small text-sm"
          onClick={() => void seatRequest.take('join-random', search)}
        >
          {t('lobby.searchAgain')}
        </button>
      )}
      {room && (
        <Link to={matchPath(room.roomId)} className="link">
          {t('lobby.backToSearch')}
        </Link>
      )}
    </div>
  );
}
