import { useState } from 'react';
import type { ReactNode } from 'react';
import type { TournamentView } from '../../../protocol/http';
import { publicNameOf } from '../../../protocol/public-name';
import { cleanName, isolate } from '../../../protocol/text';
import { useTranslation } from '../../lib/i18n';
import { useUser } from '../../lib/session';
import type { StoredUser } from '../../lib/session';
import { useDelay } from '../../lib/timers';
import { Outcome } from '../../tournaments/Outcome';
import { useActions } from '../../tournaments/use-actions';
import { confirmAction } from '../../ui/dialogs';
import { Field } from '../../ui/Field';
import { Form, Submit } from '../../ui/Form';
import { Notice } from '../../ui/Notice';
import { SignInHere } from '../../ui/SignInHere';
import { isPupilIn, mayRun } from './roles';

interface Props {
  tournament: TournamentView;
  onChange: (tournament: TournamentView) => void;
}

/** The name that others see, or nothing until the server has said which part of a member's name is the first. */
function usualNameOf({ nickname, name, isGuest, firstName }: StoredUser): string {
  if (nickname || isGuest) return nickname ?? name;
  return firstName ? publicNameOf(firstName, name.slice(firstName.length).trim()) : '';
}

/** `hasTapped`: the tap that made this player a guest was a tap on Join. */
function JoinForm({
  tournament,
  onChange,
  user,
  hasTapped,
}: Props & { user: StoredUser; hasTapped: boolean }): ReactNode {
  const { t } = useTranslation('tournaments');
  const actions = useActions(onChange);
  const { id } = tournament;
  const isHost = mayRun(tournament, user.id);
  const [isOpen, setOpen] = useState(!isHost);
  const usualName = usualNameOf(user);
  const hasOwnName = isPupilIn(tournament);
  /** With no name the server uses the usual one, as it is now, and numbers it if a namesake is already in. */
  async function join(name?: string): Promise<void> {
    await actions.run((send) => send('POST /tournaments/:id/join', { params: { id }, body: { name } }));
  }
  const typedIn = (text: string): string | undefined => (text === usualName ? undefined : text);
  useDelay(hasTapped ? 0 : null, () => void join(usualName));

  if (!isOpen)
    return (
      <button type="button" className="link justify-center" onClick={() => setOpen(true)}>
        {t('playToo')}
      </button>
    );
  return (
    <Form onSubmit={(field) => join(hasOwnName ? undefined : typedIn(cleanName(field('name'))))}>
      {!hasOwnName && (
        <Field
          key={usualName}
          name="name"
          label={t('yourName')}
          defaultValue={usualName}
          autoComplete="off"
          enterKeyHint="go"
          className="font-bold"
        />
      )}
      <Outcome actions={actions} />
      <Submit disabled={actions.isBusy} isQuiet={isHost}>
        {t('join')}
      </Submit>
    </Form>
  );
}

function whatNext({ status, format, you, playerCount, isStalled }: TournamentView): string {
  if (you?.isOut) return 'out';
  if (isStalled && status === 'running' && you?.status !== 'left')
    return you?.status === 'active' ? 'stalled' : 'awaited';
  if (you?.status !== 'active') return you?.status ?? '';
  if (status !== 'running') return status === 'waiting' ? 'waiting' : 'hostPaused';
  if (you.roomId) return 'playing';
  if (you.hasBye) return format === 'roundRobin' ? 'rest' : 'bye';
  return format === 'arena' && playerCount > 1 ? 'pairing' : 'nextRound';
}

function Entered({ tournament, onChange }: Props): ReactNode {
  const { t } = useTranslation('tournaments');
  const actions = useActions(onChange);
  const { id, format, round } = tournament;
  const you = tournament.you!;
  const params = { id };
  const [isRenaming, setRenaming] = useState(false);
  const pausingLoses = format === 'knockout' || format === 'roundRobin';

  async function leave(): Promise<void> {
    const question = { title: t('leave.title'), text: t('leave.text'), confirm: t('leave.action') };
    if (round === 0 || (await confirmAction({ tone: 'bad', isDangerous: true, ...question })))
      await actions.run((send) => send('POST /tournaments/:id/leave', { params }));
  }

  async function rename(name: string): Promise<void> {
    const isDone = await actions.run((send) =>
      send('POST /tournaments/:id/join', { params, body: { name } }),
    );
    setRenaming(!isDone);
  }

  if (isRenaming && round === 0)
    return (
      <Form onSubmit={(field) => rename(field('name'))}>
        <Field
          name="name"
          label={t('yourName')}
          defaultValue={you.name}
          autoComplete="off"
          className="font-bold"
        />
        <Outcome actions={actions} />
        <Submit>{t('saveName')}</Submit>
      </Form>
    );
  return (
    <>
      <div role="status">
        <p className="text-lg font-bold wrap-anywhere">
          {round === 0
            ? t('youAreIn', { name: isolate(you.name) })
            : t('yourRank', { rank: you.rank, players: tournament.playerCount })}
        </p>
        <p className="text-muted">
          {t(`you.${whatNext(tournament)}`)}{' '}
          {pausingLoses && you.status !== 'active' && !you.isOut && t('you.pausingLoses')}
        </p>
      </div>
      <Outcome actions={actions} />
      {!you.isOut && you.status !== 'active' && (
        <button
          type="button"
          disabled={actions.isBusy}
          className="btn btn-primary"
          onClick={() => void actions.run((send) => send('POST /tournaments/:id/join', { params, body: {} }))}
        >
          {t('comeBack')}
        </button>
      )}
      {!you.isOut && you.status !== 'left' && (
        <div className="-my-2 flex flex-wrap gap-x-6 text-sm">
          {round === 0 && !isPupilIn(tournament) && (
            <button type="button" className="link" onClick={() => setRenaming(true)}>
              {t('rename')}
            </button>
          )}
          {you.status === 'active' && round > 0 && (
            <button
              type="button"
              disabled={actions.isBusy}
              className="link"
              onClick={() => void actions.run((send) => send('POST /tournaments/:id/sit-out', { params }))}
            >
              {t('sitOut')}
            </button>
          )}
          <button type="button" disabled={actions.isBusy} className="link" onClick={() => void leave()}>
            {t('leave.action')}
          </button>
        </div>
      )}
    </>
  );
}

/** The way in, and once in, what happens next. */
export function PlayerPanel(props: Props): ReactNode {
  const { t } = useTranslation('tournaments');
  const user = useUser();
  const [hasTapped, setTapped] = useState(false);
  const { you, takesEntries } = props.tournament;
  if (you && hasTapped) setTapped(false);

  if (you?.status === 'removed') return <Notice tone="bad">{t('problems.REMOVED_BY_HOST')}</Notice>;
  if (!you && !takesEntries)
    return !mayRun(props.tournament, user?.id) && <Notice tone="info">{t('problems.ENTRIES_CLOSED')}</Notice>;
  return (
    <div className="card grid grid-cols-1 gap-4 p-5">
      {you ? (
        <Entered {...props} />
      ) : user ? (
        <JoinForm {...props} user={user} hasTapped={hasTapped} />
      ) : (
        <SignInHere action={t('join')} onGuest={() => setTapped(true)} />
      )}
    </div>
  );
}
