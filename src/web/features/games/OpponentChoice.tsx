import { Check } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { catalog } from '../../../games/catalog';
import type { GameType } from '../../../games/catalog';
import type { Seat } from '../../../games/game';
import { sameJson } from '../../../games/moves';
import { canBeBeaten } from '../../../games/opponents';
import type { Rung } from '../../../games/opponents';
import { usualOptions } from '../../lib/choices';
import { useTranslation } from '../../lib/i18n';
import { useNavigationState, withState } from '../../lib/navigation';
import { useNavigate } from '../../lib/page-visit';
import { Link } from '../../lib/router';
import { useUser } from '../../lib/session';
import { useConnection } from '../../lib/socket';
import { useUnfinished } from '../../match/use-unfinished';
import { opponentName } from '../../opponents/opponent-text';
import { OpponentFace } from '../../opponents/OpponentFace';
import { useLadder } from '../../opponents/use-ladder';
import { seatWith } from '../../table/played';
import { Switch } from '../../ui/Switch';

interface RowProps {
  gameType: GameType;
  rung: Rung;
  seat: Seat;
  wins: number;
  /** The one row that stands out has these words on its button. */
  action?: string;
}

function OpponentRow({ gameType, rung, seat, wins, action }: RowProps): ReactNode {
  const { t } = useTranslation('games');
  const user = useUser();
  const game = catalog[gameType];
  const canScore = useConnection() !== 'reconnecting' && user !== null;
  const { id: opponent, level, estimatedRating: rating } = rung;

  // Further up the ladder, the next opponent would otherwise be below the fold.
  const row = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (action) row.current?.scrollIntoView({ block: 'nearest' });
  }, [action]);

  return (
    <Link
      ref={row}
      to={`/game/${gameType}/computer`}
      {...withState({
        opponent,
        computerStarts: seat === 1,
        player: user && { id: user.id, name: user.name },
      })}
      className={`choice scroll-mb-20 gap-3 px-3 py-2 ${action ? 'border-brand ring-1 ring-brand' : ''}`}
    >
      <OpponentFace opponent={opponent} className={action ? 'size-16' : 'size-12'} />
      <span className="min-w-0 grow leading-snug">
        <span className="flex flex-wrap items-baseline gap-x-2">
          <span className="text-lg font-bold">{opponentName(t, opponent)}</span>
          {rating && <span className="text-sm text-muted">{t('opponents.rating', { rating })}</span>}
        </span>
        <span className="block text-sm text-muted">
          {t(`levels.${level}`)}
          {canScore &&
            canBeBeaten(game, rung, seat) &&
            ` · ${t('common:points', { count: game.points[level] })}`}
        </span>
        {level === 'perfect' && (
          <span className="block text-sm text-muted">
            {t(`${gameType}:perfect`, { context: seat === 1 ? 'second' : undefined })}
          </span>
        )}
      </span>
      <span className="grid shrink-0 justify-items-end gap-1">
        {action && <span className="btn btn-primary btn-small px-4">{action}</span>}
        {wins > 0 && (
          <span className="flex items-center gap-1 text-sm font-bold text-good">
            <Check className="size-4" />
            {t('opponents.wins', { count: wins })}
          </span>
        )}
      </span>
    </Link>
  );
}

/** A game's ladder, on which no opponent is locked. */
export function OpponentChoice({ gameType }: { gameType: GameType }): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const { rungs, wins, next } = useLadder(gameType);
  const unfinished = useUnfinished(gameType);
  const unfinishedSeat = unfinished && seatWith(gameType, unfinished.myColor);
  const [computerStarts, setComputerStarts] = useState(useNavigationState().computerStarts);
  const seat = (computerStarts ?? unfinishedSeat === 1) ? 1 : 0;
  const canResume = seat === unfinishedSeat && sameJson(unfinished?.options, usualOptions(gameType));
  const [foremost, action] = canResume
    ? [unfinished!.opponent, t('menu.resume')]
    : [next.id, t('lobby.play')];

  function choose(checked: boolean): void {
    setComputerStarts(checked);
    // The history entry keeps the choice for anyone coming back from a game.
    navigate('.', { replace: true, ...withState({ step: 'computer', computerStarts: checked }) });
  }

  return (
    <>
      {!catalog[gameType].dealPicksStarter && (
        <Switch label={t('menu.computerStarts')} isOn={seat === 1} className="mb-2" onChange={choose} />
      )}
      <ol className="grid grid-cols-1 gap-2">
        {rungs.map((rung) => (
          <li key={rung.id}>
            <OpponentRow
              {...{ gameType, rung, seat }}
              wins={wins[rung.id] ?? 0}
              action={rung.id === foremost ? action : undefined}
            />
          </li>
        ))}
      </ol>
      {catalog[gameType].ratings && <p className="mt-3 text-sm text-muted">{t('opponents.ratingNote')}</p>}
      {unfinished && (
        <p className="mt-3 text-sm text-muted">
          {t(unfinished.isOffline ? 'offline.unfinished' : 'menu.unfinished', {
            context: unfinished.options?.language,
            name: opponentName(t, unfinished.opponent!),
          })}
        </p>
      )}
    </>
  );
}
