import { UserPlus } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { GAMES_FOR_TWO } from '../../../games/catalog';
import type { Options } from '../../../games/game';
import type { GroupSummary } from '../../../protocol/http';
import { cleanName } from '../../../protocol/text';
import { FORMATS, TOURNAMENT_DEFAULTS, TOURNAMENT_LIMITS } from '../../../protocol/tournaments';
import type { FormatName } from '../../../protocol/tournaments';
import { clocksOf, lastGame, usualGame, usualOptions } from '../../lib/choices';
import { onlyOnOffer } from '../../lib/games-on-offer';
import { useTranslation } from '../../lib/i18n';
import { withState } from '../../lib/navigation';
import { Navigate, useNavigate } from '../../lib/page-visit';
import { refetchCall, useCall } from '../../lib/query';
import { Link, useLocation } from '../../lib/router';
import { useUser } from '../../lib/session';
import { ClockFields, readClock } from '../../table/ClockFields';
import { GameChoice } from '../../table/GameChoice';
import { OptionChoices } from '../../table/OptionChoices';
import { Outcome } from '../../tournaments/Outcome';
import { useActions } from '../../tournaments/use-actions';
import { Choices } from '../../ui/Choices';
import { Field } from '../../ui/Field';
import { Form, Submit } from '../../ui/Form';
import { LoadFailed } from '../../ui/ListStates';
import { Loading } from '../../ui/Loading';
import { Message } from '../../ui/Message';
import { PageFrame } from '../../ui/PageFrame';
import { Select } from '../../ui/Select';
import { Switch } from '../../ui/Switch';

const MINUTES = [5, 10, 15, 20, 30, 45, 60, 90, 120, TOURNAMENT_LIMITS.minutes];
const ROUNDS = Array.from({ length: TOURNAMENT_LIMITS.rounds }, (_, at) => at + 1);

function Length({ format }: { format: FormatName }): ReactNode {
  const { t } = useTranslation('tournaments');
  if (format !== 'arena' && format !== 'swiss') return null;
  const [name, counts, key] =
    format === 'arena'
      ? (['minutes', MINUTES, 'games:clockChoice.minutes'] as const)
      : (['rounds', ROUNDS, 'rounds'] as const);
  return (
    <Select key={name} name={name} label={t('form.length')} defaultValue={TOURNAMENT_DEFAULTS[name]}>
      {counts.map((count) => (
        <option key={count} value={count}>
          {t(key, { count })}
        </option>
      ))}
    </Select>
  );
}

/** `groups` are those for which this player may host. A guest can host for nobody else. */
function NewTournamentForm({
  groups,
  askedFor,
  isGuest,
}: {
  groups: GroupSummary[];
  askedFor: string | null;
  isGuest: boolean;
}): ReactNode {
  const { t } = useTranslation('tournaments');
  const navigate = useNavigate();
  const actions = useActions(({ id }) => {
    // The host may have gone back to the list meanwhile.
    refetchCall('GET /tournaments');
    navigate(`/tournaments/${id}`, { replace: true });
  });
  const [gameType, setGameType] = useState(() => usualGame(GAMES_FOR_TWO, lastGame()));
  // The options are read from storage, so a choice only needs to render the form again.
  const [, noteChoice] = useState<Options>();
  const options = usualOptions(gameType, { seats: 2 });
  const [format, setFormat] = useState<FormatName>('arena');
  const [isTimed, setTimed] = useState(false);
  const [isListed, setListed] = useState(false);
  const [chosenId, setChosenId] = useState(askedFor);
  const groupId = (groups.find(({ id }) => id === chosenId) ?? (isGuest ? groups[0] : undefined))?.id;
  const usualName = t('form.usualName', { game: t(`common:gameNames.${gameType}`) });

  async function create(field: (name: string) => string): Promise<void> {
    const count = (name: string): number | undefined => Number(field(name)) || undefined;
    const body = {
      name: cleanName(field('name')) || usualName,
      gameType,
      options,
      format,
      clock: readClock(field),
      minutes: count('minutes'),
      rounds: count('rounds'),
      // A missing or half-typed time is sent empty, so that the server refuses it with an explanation.
      startsAt: isTimed ? (new Date(field('startsAt')).toJSON() ?? '') : undefined,
      isListed,
      groupId,
      requestId: actions.sender.requestId,
    };
    await actions.run((send) => send('POST /tournaments', { body }));
  }

  return (
    <Form onSubmit={create}>
      <Field name="name" label={t('form.name')} placeholder={usualName} autoComplete="off" />
      {groups.length > 0 && (
        <Select
          label={t('form.group')}
          value={groupId ?? ''}
          onChange={({ target }) => setChosenId(target.value)}
        >
          {!isGuest && <option value="">{t('form.noGroup')}</option>}
          {groups.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      )}
      <GameChoice games={onlyOnOffer(GAMES_FOR_TWO)} chosen={gameType} onChoose={setGameType} />
      <OptionChoices isForTwo gameType={gameType} chosen={options} onChoose={noteChoice} />
      <div>
        <Choices
          label={t('form.format')}
          options={FORMATS}
          chosen={format}
          show={(name) => t(`formats.${name}.name`)}
          onChoose={setFormat}
          className="grid grid-cols-2 gap-2 sm:grid-cols-4"
        />
        <p aria-live="polite" className="mt-2 text-sm text-muted">
          {t(`formats.${format}.hint`)}
        </p>
      </div>
      <Length format={format} />
      <ClockFields key={gameType} usual={clocksOf(gameType)[clocksOf(gameType).length >> 1]} />
      <div>
        <Switch label={t('form.timed')} isOn={isTimed} onChange={setTimed} className="text-sm" />
        {isTimed && <Field name="startsAt" type="datetime-local" label={t('form.startsAt')} />}
        {!groupId && (
          <Switch label={t('form.listed')} isOn={isListed} onChange={setListed} className="text-sm" />
        )}
        <p className="text-sm text-muted">
          {groupId ? t('form.isForGroup') : t(isListed ? 'form.isListed' : 'form.isPrivate')}
        </p>
      </div>
      <Outcome actions={actions} />
      <Submit>{t('form.create')}</Submit>
    </Form>
  );
}

export default function NewTournamentPage(): ReactNode {
  const { t } = useTranslation('tournaments');
  const user = useUser();
  const askedFor = new URLSearchParams(useLocation().search).get('group');
  const { data, isError, isFetching, refetch } = useCall('GET /groups');
  const groups = data?.filter(({ role }) => role !== 'pupil') ?? [];
  if (user?.classId) return <Navigate to="/tournaments" replace />;
  // Without the list, a tournament that was meant for a group would be made for anyone.
  if (askedFor ? !groups.some(({ id }) => id === askedFor) : user?.isGuest && groups.length === 0) {
    if (isFetching) return <Loading />;
    if (isError)
      return (
        <PageFrame isNarrow title={t('layout:pages.newTournament.title')}>
          <LoadFailed text={t('common:errors.NETWORK')} onRetry={refetch} />
        </PageFrame>
      );
  }
  if (user?.isGuest && groups.length === 0)
    return (
      <Message isPage Icon={UserPlus} title={t('forMembers.title')} text={t('forMembers.text')}>
        <Link to="/register" {...withState({ from: '/tournaments/new' })} className="btn btn-primary">
          {t(user.pendingEmail ? 'layout:nav.confirm' : 'layout:pages.register.title')}
        </Link>
      </Message>
    );
  return (
    <PageFrame isNarrow title={t('layout:pages.newTournament.title')}>
      <div className="card p-5 sm:p-8">
        <NewTournamentForm groups={groups} askedFor={askedFor} isGuest={user?.isGuest === true} />
      </div>
    </PageFrame>
  );
}
