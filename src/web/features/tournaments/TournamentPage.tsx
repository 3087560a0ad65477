import { Download, Presentation, UsersRound } from 'lucide-react';
import { Suspense, useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import type { GameType } from '../../../games/catalog';
import type { Standing, TournamentView } from '../../../protocol/http';
import { isolate } from '../../../protocol/text';
import { loadKit } from '../../boards';
import { GamePicture } from '../../boards/GamePicture';
import { loadStrings, useLanguage, useTranslation } from '../../lib/i18n';
import { lazyExtra } from '../../lib/lazy-extra';
import { matchPath, useLiveMatch } from '../../lib/my-matches';
import { Navigate } from '../../lib/page-visit';
import { Link } from '../../lib/router';
import { useUser } from '../../lib/session';
import { useSettings } from '../../lib/site';
import { Store } from '../../lib/store';
import { ReportButton } from '../../people/ReportButton';
import { ConnectionNotice } from '../../table/ConnectionNotice';
import { clockText, optionTexts } from '../../table/match-text';
import { Outcome } from '../../tournaments/Outcome';
import { RunAgain } from '../../tournaments/RunAgain';
import { describe, earlyEnding, linkTo, titleOf } from '../../tournaments/tournament-text';
import { useActions } from '../../tournaments/use-actions';
import { DownloadLink } from '../../ui/DownloadLink';
import { ShareLink } from '../../ui/ShareLink';
import { Bracket } from './Bracket';
import { EntrantDialog } from './EntrantDialog';
import { HostButtons } from './HostButtons';
import { NotShown } from './NotShown';
import { PlayerPanel } from './PlayerPanel';
import { Podium } from './Podium';
import { Progress } from './Progress';
import { isPupilIn, mayRun } from './roles';
import { Standings } from './Standings';
import { useTournament } from './use-tournament';
import type { Seen } from './use-tournament';

const OrderButton = lazyExtra(async () => ({
  default: (await import('../../people/OrderButton')).OrderButton,
}));

interface Props {
  tournament: Seen;
  onChange: (tournament: TournamentView) => void;
}

/** A player has half a minute for their first move, which must not go on a download. */
function useBoardReady(gameType: GameType): void {
  const { i18n } = useTranslation();
  const language = useLanguage();
  useEffect(() => {
    const strings = loadStrings(i18n, language, ['personality', gameType, `${gameType}Board`]);
    Promise.all([strings, loadKit(gameType)]).catch(() => undefined);
  }, [i18n, language, gameType]);
}

function Invitation({ tournament }: { tournament: TournamentView }): ReactNode {
  const { t } = useTranslation('tournaments');
  const { id } = tournament;
  return (
    <>
      <p className="text-center text-sm text-muted">
        {t('joinWithCode')}
        <span
          dir="ltr"
          data-code
          className="block font-sans text-4xl font-bold tracking-widest text-ink select-all"
        >
          {id}
        </span>
      </p>
      <ShareLink
        link={linkTo(id)}
        text={t('shareText', { name: isolate(titleOf(t, tournament)) })}
        copyLabel={t('copyLink')}
      />
      {tournament.group && <p className="text-center text-sm text-muted">{t('form.isForGroup')}</p>}
    </>
  );
}

function HostPanel({ tournament, onChange }: Props): ReactNode {
  const { t } = useTranslation('tournaments');
  const actions = useActions(onChange);
  return (
    <div className="card grid grid-cols-1 gap-3 p-5">
      {tournament.takesEntries && <Invitation tournament={tournament} />}
      <div className="flex flex-wrap gap-2">
        <HostButtons tournament={tournament} actions={actions} />
      </div>
      <Outcome actions={actions} />
      <Link to={`/tournaments/${tournament.id}/projector`} className="link -mb-2 justify-center">
        <Presentation />
        {t('layout:pages.projector.title')}
      </Link>
    </div>
  );
}

function Results({ tournament, isHost }: { tournament: Seen; isHost: boolean }): ReactNode {
  const { t } = useTranslation('tournaments');
  const { id, standings, you, playerCount } = tournament;
  const { allowsGuests } = useSettings();
  const ending = earlyEnding(t, tournament);
  return (
    <div className="card grid grid-cols-1 gap-3 p-5 text-center">
      <Podium standings={standings} className="border-b border-line" />
      {ending && <p className="font-bold">{ending}</p>}
      {you && you.rank > 0 && (
        <p className="text-lg font-bold">{t('yourRank', { rank: you.rank, players: playerCount })}</p>
      )}
      <p className="text-sm text-muted">{t('tapForReplays')}</p>
      <DownloadLink
        path={`/tournaments/${id}/results.csv?lng=${useLanguage()}`}
        fileName={`dorak-${id}.csv`}
        className="btn"
      >
        <Download />
        {t('download')}
      </DownloadLink>
      {isHost && allowsGuests && tournament.group?.kind !== 'class' && (
        <p className="text-sm text-muted">{t('guestNames.forHost')}</p>
      )}
    </div>
  );
}

function Rules({ tournament, isHost }: { tournament: Seen; isHost: boolean }): ReactNode {
  const { t } = useTranslation('tournaments');
  const { format, minutes, rounds, clock, options, takesEntries } = tournament;
  const { allowsGuests } = useSettings();
  const length = minutes
    ? t('games:clockChoice.minutes', { count: minutes })
    : rounds && t('rounds', { count: rounds });
  return (
    <details className="card px-5">
      <summary className="cursor-pointer py-3 font-bold">{t('howItWorks')}</summary>
      <div className="grid grid-cols-1 gap-3 pb-5 text-sm">
        <p className="font-bold">
          {[...optionTexts(t, options), length, clockText(t, clock), t('games:unrated')]
            .filter(Boolean)
            .join(' · ')}
        </p>
        <p>{t(`formats.${format}.rules`)}</p>
        <p>{t('noShows')}</p>
        {allowsGuests && tournament.group?.kind !== 'class' && <p>{t('guestNames.forAll')}</p>}
        {takesEntries && !isHost && <Invitation tournament={tournament} />}
      </div>
    </details>
  );
}

function Shown({ tournament, onChange }: Props): ReactNode {
  const { t } = useTranslation('tournaments');
  const user = useUser();
  const [chosen, choose] = useState<Standing | null>(null);
  const { gameType, status, round, hostId, group } = tournament;
  const isHost = mayRun(tournament, user?.id);
  useBoardReady(gameType);
  return (
    <div className="container-page grid min-h-[80svh] grid-cols-1 content-start gap-4 py-4 roomy:py-10 lg:grid-cols-[24rem_1fr] lg:gap-6">
      <header className="col-span-full flex flex-wrap items-center gap-x-4 gap-y-2">
        <GamePicture gameType={gameType} className="aspect-square w-14 shrink-0 roomy:w-20" />
        <div className="min-w-0 grow basis-48">
          <h1 className="text-2xl wrap-anywhere roomy:text-4xl">
            <bdi>{titleOf(t, tournament)}</bdi>
          </h1>
          <p className="text-muted max-sm:text-sm">{describe(t, tournament)}</p>
          {group && (
            <Link to={`/groups/${group.id}`} className="link -my-2 max-w-full text-sm">
              <UsersRound className="shrink-0" />
              <bdi className="truncate">{group.name}</bdi>
            </Link>
          )}
        </div>
        <Progress
          tournament={tournament}
          size="text-2xl text-brand sm:text-3xl"
          className="flex flex-wrap items-baseline gap-x-2 text-sm max-sm:w-full sm:block sm:text-end"
        />
      </header>
      <div className="grid grid-cols-1 content-start gap-4">
        {user && status !== 'finished' && <ConnectionNotice />}
        {status === 'finished' && round > 0 && <Results tournament={tournament} isHost={isHost} />}
        {status === 'finished' && group && !isPupilIn(tournament) && <RunAgain tournament={tournament} />}
        {status !== 'finished' && isHost && <HostPanel tournament={tournament} onChange={onChange} />}
        {status !== 'finished' && <PlayerPanel tournament={tournament} onChange={onChange} />}
        <Rules tournament={tournament} isHost={isHost} />
      </div>
      <div className="grid min-w-0 grid-cols-1 content-start gap-4">
        <Bracket tournament={tournament} className="text-sm" />
        <Standings tournament={tournament} onChoose={choose} />
      </div>
      <div className="col-span-full flex flex-wrap items-center justify-center gap-x-6 empty:hidden">
        <ReportButton
          about={[{ userId: hostId, name: titleOf(t, tournament) }]}
          tournamentId={tournament.id}
          isTournament
        />
        {user?.isAdmin && user.id !== hostId && tournament.name && (
          <Suspense>
            <OrderButton order="closeTournament" id={tournament.id} name={tournament.name} />
          </Suspense>
        )}
      </div>
      {chosen && (
        <EntrantDialog
          tournament={tournament}
          entrant={chosen}
          onChange={onChange}
          onClose={() => choose(null)}
        />
      )}
    </div>
  );
}

/** The game that this tab was last led to. Whoever comes back during it means to, as a host who plays may. */
const ledTo = new Store<string | null>(null);

export default function TournamentPage(): ReactNode {
  const followed = useTournament('brief');
  const { tournament, accept } = followed;
  const room = useLiveMatch();
  const isDue = room && tournament && room.tournament?.id === tournament.id && !room.tournament.isOver;
  const dueAt = isDue ? room.roomId : null;
  useEffect(() => {
    return () => {
      if (dueAt) ledTo.set(dueAt);
    };
  }, [dueAt]);
  if (!tournament) return <NotShown {...followed} />;
  if (isDue && ledTo.get() !== room.roomId) return <Navigate to={matchPath(room.roomId)} replace />;
  return <Shown key={tournament.id} tournament={tournament} onChange={accept} />;
}
