import { useEffect } from 'react';
import type { ReactNode } from 'react';
import type { Standing, TournamentGame, TournamentView } from '../../../protocol/http';
import { isolate } from '../../../protocol/text';
import { useTranslation } from '../../lib/i18n';
import { useCall } from '../../lib/query';
import { Link } from '../../lib/router';
import { useUser } from '../../lib/session';
import { ReportRow } from '../../people/ReportButton';
import { Outcome } from '../../tournaments/Outcome';
import { nameOr } from '../../tournaments/tournament-text';
import { useActions } from '../../tournaments/use-actions';
import { Avatar } from '../../ui/Avatar';
import { confirmAction } from '../../ui/dialogs';
import { ListLoading, LoadFailed } from '../../ui/ListStates';
import { Modal, ModalActions } from '../../ui/Modal';
import { mayRun } from './roles';

const TONES: Record<string, string> = { win: 'text-good', loss: 'text-bad', none: 'text-bad' };

function GameLine({ game, userId }: { game: TournamentGame; userId: string }): ReactNode {
  const { t } = useTranslation('tournaments');
  const { players, names, result, winnerColor, roomId, isForfeit } = game;
  const opponent = names[Object.keys(players).find((color) => players[color] !== userId)!];
  const outcome = winnerColor ? (players[winnerColor] === userId ? 'win' : 'loss') : (result ?? 'on');
  if (opponent === null) return <li className="flex min-h-11 items-center text-muted">{t('columns.bye')}</li>;
  return (
    <li className="flex min-h-11 items-center gap-3">
      <span className="flex min-w-0 grow">
        <bdi className="truncate">{nameOr(t, opponent)}</bdi>
      </span>
      <span className={`shrink-0 text-sm font-bold ${TONES[outcome] ?? 'text-muted'}`}>
        {t(`outcomes.${outcome}`, { context: isForfeit ? 'forfeit' : undefined })}
      </span>
      {roomId && !isForfeit && (
        <Link to={`/${result ? 'replay' : 'watch'}/${roomId}`} className="link shrink-0 text-sm">
          {t(result ? 'replay' : 'layout:nav.watch')}
        </Link>
      )}
    </li>
  );
}

interface Props {
  tournament: TournamentView;
  entrant: Standing;
  onChange: (tournament: TournamentView) => void;
  onClose: () => void;
}

/** One player's games, and for the host, the way to remove them. */
export function EntrantDialog({ tournament, entrant, onChange, onClose }: Props): ReactNode {
  const { t } = useTranslation('tournaments');
  const { userId, name, avatar } = entrant;
  const params = { id: tournament.id, userId };
  const { data, isError, refetch } = useCall('GET /tournaments/:id/players/:userId', { params });
  const playingIn = tournament.standings.find((line) => line.userId === userId)?.roomId;
  useEffect(() => void refetch({ cancelRefetch: false }), [refetch, playingIn]);
  const actions = useActions(onChange);
  const ownId = useUser()?.id;
  const mayRemove = mayRun(tournament, ownId) && userId !== ownId && tournament.status !== 'finished';

  async function remove(): Promise<void> {
    const question = {
      title: t('remove.title', { name: isolate(name) }),
      text: t('remove.text'),
      confirm: t('remove.action'),
    };
    if (!(await confirmAction({ tone: 'bad', isDangerous: true, ...question }))) return;
    if (await actions.run((send) => send('DELETE /tournaments/:id/players/:userId', { params }))) onClose();
  }

  return (
    <Modal
      title={isolate(nameOr(t, name))}
      icon={<Avatar avatar={avatar} />}
      isLocked={actions.isBusy}
      onClose={onClose}
    >
      <div className="grid grid-cols-1 gap-3">
        {!data && (isError ? <LoadFailed text={t('failed')} onRetry={refetch} /> : <ListLoading rows={2} />)}
        {data?.games.length === 0 && <p className="text-muted">{t('noGames')}</p>}
        <ul className="divide-y divide-line empty:hidden">
          {data?.games.map((game, at) => (
            <GameLine key={data.games.length - at} game={game} userId={userId} />
          ))}
        </ul>
        <Outcome actions={actions} />
        <ModalActions>
          <button type="button" disabled={actions.isBusy} className="btn" onClick={onClose}>
            {t('common:close')}
          </button>
          {mayRemove && (
            <button
              type="button"
              disabled={actions.isBusy}
              className="btn text-bad"
              onClick={() => void remove()}
            >
              {t('remove.action')}
            </button>
          )}
        </ModalActions>
        <ReportRow userId={userId} name={name} tournamentId={tournament.id} />
      </div>
    </Modal>
  );
}
