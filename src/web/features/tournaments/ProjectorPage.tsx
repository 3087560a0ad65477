import { Maximize, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Standing, TournamentView } from '../../../protocol/http';
import { GamePicture, coloursOf } from '../../boards/GamePicture';
import { GamePiece } from '../../boards/GamePiece';
import { useTranslation } from '../../lib/i18n';
import { Link } from '../../lib/router';
import { useUser } from '../../lib/session';
import { ConnectionNotice } from '../../table/ConnectionNotice';
import { Outcome } from '../../tournaments/Outcome';
import { describe, earlyEnding, linkTo, nameOr, scoreText, titleOf } from '../../tournaments/tournament-text';
import { useActions } from '../../tournaments/use-actions';
import { Avatar } from '../../ui/Avatar';
import { Notice } from '../../ui/Notice';
import { QrPicture } from '../../ui/QrPicture';
import { Bracket } from './Bracket';
import { HostButtons } from './HostButtons';
import { NotShown } from './NotShown';
import { Podium } from './Podium';
import { Progress } from './Progress';
import { mayRun } from './roles';
import { Marks } from './Standings';
import { useTournament } from './use-tournament';

const LINES = 10;
const BRACKET_ROUNDS = 4;

type Props = { tournament: TournamentView };

function Code({ id, size }: { id: string; size: string }): ReactNode {
  const { t } = useTranslation('tournaments');
  return (
    <p className="text-center leading-tight text-muted">
      <span className="block">{t('joinAt')}</span>
      <span dir="ltr" className="block font-sans text-ink">
        {location.host}/tournaments
      </span>
      <span dir="ltr" className={`block font-sans font-bold tracking-widest text-ink ${size}`}>
        {id}
      </span>
    </p>
  );
}

function Names({
  label,
  lines,
  count = lines.length,
}: {
  label: string;
  lines: Standing[];
  count?: number;
}): ReactNode {
  const { t } = useTranslation('tournaments');
  return (
    <ul
      aria-label={label}
      className={`flex flex-wrap content-start gap-[0.5em] overflow-hidden ${count > 16 ? 'text-[0.68em]' : ''}`}
    >
      {lines.map(({ userId, name, avatar }) => (
        <li
          key={userId}
          className="card rise flex max-w-[min(100%,15em)] items-center gap-[0.4em] rounded-full p-[0.25em] pe-[0.8em]"
        >
          <Avatar avatar={avatar} className="size-[1.7em]" />
          <bdi className="truncate font-bold">{nameOr(t, name)}</bdi>
        </li>
      ))}
      {count > lines.length && (
        <li dir="ltr" className="self-center font-bold text-muted">
          +{count - lines.length}
        </li>
      )}
      {count === 0 && <li className="text-muted">{t('nobodyYet')}</li>}
    </ul>
  );
}

function Gathering({ tournament: { id, standings, playerCount } }: Props): ReactNode {
  const { t } = useTranslation('tournaments');
  return (
    <>
      <div className="card grid content-center justify-items-center gap-[1em] p-[1em]">
        <QrPicture link={linkTo(id)} className="w-[15em] max-w-full" />
        <Code id={id} size="text-[3.5em]" />
      </div>
      <Names label={t('entrants')} lines={standings} count={playerCount} />
    </>
  );
}

function Leaders({ tournament: { standings, status } }: Props): ReactNode {
  const { t } = useTranslation('tournaments');
  return (
    <ol
      aria-label={t('standings')}
      className="card grid grid-cols-1 grid-rows-10 px-[1em] py-[0.4em] text-[1.2em] font-bold"
    >
      {standings.slice(0, LINES).map((line) => (
        <li key={line.userId} className="flex min-h-[1.7em] items-center gap-[0.6em]">
          <span className="min-w-[1.2em] font-sans text-muted">{line.rank}</span>
          <Avatar avatar={line.avatar} className="size-[1.55em]" />
          <span className="flex min-w-0 grow">
            <bdi className="truncate">{nameOr(t, line.name)}</bdi>
          </span>
          <Marks standing={{ ...line, roomId: undefined }} isOver={status === 'finished'} />
          <span dir="ltr" className="font-sans">
            {scoreText(line.score)}
          </span>
        </li>
      ))}
    </ol>
  );
}

function Boards({ tournament }: Props): ReactNode {
  const { t } = useTranslation('tournaments');
  const { boards = [], gameType, isStalled } = tournament;
  if (boards.length === 0)
    return (
      <p className="card grid place-items-center p-[1em] text-center text-[1.3em] text-muted">
        {t(isStalled ? 'you.stalled' : 'noGamesOn')}
      </p>
    );
  return (
    <ul
      aria-label={t('layout:pages.live.title')}
      className={`grid min-h-0 auto-cols-fr auto-rows-fr gap-[0.6em] ${boards.length > 3 ? 'grid-cols-3' : 'grid-flow-col'} ${coloursOf(gameType)}`}
    >
      {boards.map(({ roomId, names, position }) => {
        const [first, second] = Object.entries(names).map(([color, name]) => (
          <p key={color} className="flex items-center gap-[0.4em] text-[0.85em] font-bold">
            <GamePiece gameType={gameType} color={color} className="size-[1.2em] shrink-0" />
            <bdi className="truncate">{nameOr(t, name)}</bdi>
          </p>
        ));
        return (
          <li
            key={roomId}
            className="card grid min-h-0 grid-cols-1 grid-rows-[auto_minmax(0,1fr)_auto] gap-[0.3em] rounded-2xl p-[0.5em]"
          >
            {second}
            <GamePicture gameType={gameType} position={position} className="size-full" />
            {first}
          </li>
        );
      })}
    </ul>
  );
}

function Stage({ tournament }: Props): ReactNode {
  const { t } = useTranslation('tournaments');
  const { status, format, boards, standings, round, rounds = 0 } = tournament;
  if (status === 'finished') {
    const ending = earlyEnding(t, tournament);
    return (
      <div className="card flex flex-col justify-end gap-[0.5em] px-[1em] pt-[1em] text-[1.7em] empty:hidden">
        {ending && <p className="my-auto pb-[1em] text-center text-[0.7em] font-bold">{ending}</p>}
        <Podium standings={standings} />
      </div>
    );
  }
  if (format !== 'knockout' || boards?.length) return <Boards tournament={tournament} />;
  if (rounds - round < BRACKET_ROUNDS)
    return <Bracket tournament={tournament} most={BRACKET_ROUNDS} className="text-[0.62em]" />;
  return <Names label={t('stillIn')} lines={standings.filter(({ isOut }) => !isOut)} />;
}

/** Fills the screen, and is sized by it, to be read from the back of a room. */
export default function ProjectorPage(): ReactNode {
  const { t } = useTranslation('tournaments');
  const user = useUser();
  const followed = useTournament('projector');
  const { tournament, accept, error } = followed;
  const actions = useActions(accept);
  if (!tournament) return <NotShown {...followed} />;
  const { id, status, takesEntries } = tournament;
  return (
    <div className="projector grid min-h-svh grid-cols-1 gap-[0.8em] p-[1.2em] wide:h-svh wide:grid-cols-[2fr_3fr] wide:grid-rows-[auto_minmax(0,1fr)_auto] wide:*:min-w-0">
      <header className="col-span-full flex items-center gap-x-[2em] gap-y-[0.5em] upright:flex-wrap">
        <div className="min-w-0 grow">
          <h1 className="line-clamp-2 text-[2em] wrap-anywhere">
            <bdi>{titleOf(t, tournament)}</bdi>
          </h1>
          <p className="text-muted">{describe(t, tournament)}</p>
        </div>
        <Progress
          tournament={tournament}
          size="text-[2.2em] text-brand dark:text-yellow"
          className="shrink-0 text-center"
        />
        {takesEntries && status !== 'waiting' && (
          <div className="flex shrink-0 items-center gap-[0.8em] text-[0.8em]">
            <Code id={id} size="text-[2.4em]" />
            <QrPicture link={linkTo(id)} className="w-[7em] rounded-lg" />
          </div>
        )}
      </header>
      {status === 'waiting' ? (
        <Gathering tournament={tournament} />
      ) : (
        <>
          <Leaders tournament={tournament} />
          <Stage tournament={tournament} />
        </>
      )}
      <div className="col-span-full flex flex-wrap items-center justify-end gap-2 text-sm [&>.btn]:min-h-11 [&>.btn]:grow-0">
        {user ? (
          <ConnectionNotice />
        ) : (
          error !== null && <Notice tone="bad">{t('common:errors.NETWORK')}</Notice>
        )}
        <Outcome actions={actions} />
        {mayRun(tournament, user?.id) && status !== 'finished' && (
          <HostButtons tournament={tournament} actions={actions} />
        )}
        {document.fullscreenEnabled && (
          <button
            type="button"
            aria-label={t('fullScreen')}
            title={t('fullScreen')}
            className="btn btn-icon"
            onClick={() =>
              void (document.fullscreenElement
                ? document.exitFullscreen()
                : document.documentElement.requestFullscreen())
            }
          >
            <Maximize />
          </button>
        )}
        <Link
          to={`/tournaments/${id}`}
          aria-label={t('common:close')}
          title={t('common:close')}
          className="btn btn-icon"
        >
          <X />
        </Link>
      </div>
    </div>
  );
}
