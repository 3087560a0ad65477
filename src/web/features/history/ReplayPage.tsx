import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router';
import { games } from '../../../games';
import { replay } from '../../../games/game';
import type { Seat } from '../../../games/game';
import type { CallReply } from '../../../protocol/http';
import { cleanRoomCode, isolate } from '../../../protocol/text';
import { announce } from '../../lib/announce';
import { isApiError } from '../../lib/api';
import { describeFailure } from '../../lib/failure';
import { formatDate } from '../../lib/format';
import { useLanguage } from '../../lib/i18n';
import { useCall } from '../../lib/query';
import { useOrigin } from '../../lib/site';
import { Loading } from '../../ui/Loading';
import { ShareLink } from '../../ui/ShareLink';
import { playerName } from '../play/match-words';
import { MatchScreen } from '../play/MatchScreen';
import { PlayerCard } from '../play/PlayerCard';
import { MoveList } from '../play/TurnPanel';
import { NoSuchGame } from '../watch/NoSuchGame';
import { describeEnding } from '../watch/onlooker-words';

interface StepperProps {
  ply: number;
  last: number;
  onStep: (ply: number) => void;
}

/** Left to right in both languages, like the board. */
function Stepper({ ply, last, onStep }: StepperProps): ReactNode {
  const { t } = useTranslation('games');
  const steps = [
    { name: 'first', key: 'Home', Icon: ChevronFirst, to: 0 },
    { name: 'back', key: 'ArrowLeft', Icon: ChevronLeft, to: Math.max(0, ply - 1) },
    { name: 'forward', key: 'ArrowRight', Icon: ChevronRight, to: Math.min(last, ply + 1) },
    { name: 'last', key: 'End', Icon: ChevronLast, to: last },
  ];

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const step = steps.find(({ key }) => key === event.key);
    // The slider and the board's own controls handle these keys themselves.
    if (
      !step ||
      event.defaultPrevented ||
      event.altKey ||
      event.metaKey ||
      (event.target as Element).closest('input, .modal')
    )
      return;
    event.preventDefault();
    onStep(step.to);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);

  return (
    <div dir="ltr">
      <div className="flex gap-2">
        {steps.map(({ name, Icon, to }) => (
          <button
            key={name}
            type="button"
            aria-label={t(`replay.${name}`)}
            aria-disabled={to === ply}
            className="btn btn-small flex-1"
            onClick={() => onStep(to)}
          >
            <Icon />
          </button>
        ))}
      </div>
      <input
        type="range"
        min={0}
        max={last}
        value={ply}
        aria-label={t('moves')}
        aria-valuetext={t('replay.position', { ply, last })}
        className="block h-11 w-full accent-brand"
        onChange={(event) => onStep(event.target.valueAsNumber)}
      />
    </div>
  );
}

function Replay({ match }: { match: CallReply<'GET /games/:roomId'> }): ReactNode {
  const { t } = useTranslation('games');
  const language = useLanguage();
  const { gameType, roomId } = match;
  const game = games[gameType];
  const last = match.moves.length;
  const [ply, setPly] = useState(last);
  const [start] = useState(() => match.start ?? game.start(Math.random));
  const moves = match.moves.slice(0, ply);
  const position = replay(game, start, moves);
  const nameOf = (seat: Seat): string => playerName(t, match, game.colors[seat]);
  const ending = describeEnding(t, match);

  function step(to: number): void {
    // A step forward is announced as the move it is.
    if (to < ply) announce(t('replay.position', { ply: to, last }));
    setPly(to);
  }

  const card = (seat: Seat): ReactNode => (
    <PlayerCard
      gameType={gameType}
      color={game.colors[seat]}
      name={nameOf(seat)}
      isToMove={ply < last && game.turn(position) === seat}
    />
  );
  return (
    <MatchScreen
      gameType={gameType}
      title={t('layout:pages.replay.title')}
      board={game.view(position, null)}
      moves={moves}
      legalMoves={[]}
      color={game.colors[game.turn(position)]}
      winning={game.outcome(position)?.cells ?? []}
      onMove={() => undefined}
      lastMover={isolate(nameOf(game.turn(replay(game, start, moves.slice(0, -1)))))}
      nextUp={ply === last ? ending.title : null}
      players={[card(0), card(1)]}
    >
      <section className="card flex flex-col gap-2 rounded-2xl p-3 sm:p-4">
        <Stepper ply={ply} last={last} onStep={step} />
        <h2 className="line-clamp-2 text-xl">{ending.title}</h2>
        <p className="text-sm text-muted">
          {ending.text} {formatDate(language, match.finishedAt)} · {t('replay.position', { ply, last })}
        </p>
        <MoveList gameType={gameType} moves={moves} />
        <div className="mt-auto pt-1">
          <ShareLink
            link={`${useOrigin()}/replay/${roomId}`}
            text={t('replay.shareText')}
            copyLabel={t('copyLink')}
          />
        </div>
      </section>
    </MatchScreen>
  );
}

export default function ReplayPage(): ReactNode {
  const { t } = useTranslation('games');
  const roomId = cleanRoomCode(useParams().code ?? '');
  const { data: match, error, isFetching } = useCall('GET /games/:roomId', { params: { roomId } });
  if (match) return <Replay match={match} />;
  if (!error || isFetching) return <Loading />;
  if (isApiError(error, 'GAME_IN_PROGRESS')) return <Navigate to={`/watch/${roomId}`} replace />;
  return <NoSuchGame text={describeFailure(t, error, t('refusals.room_not_found')).join(' ')} />;
}
