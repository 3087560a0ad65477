import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { catalog } from '../../../games/catalog';
import type { GameType } from '../../../games/catalog';
import { isForTwo } from '../../../games/game';
import { sameJson } from '../../../games/moves';
import { findRoomCode } from '../../../protocol/codes';
import { clocksOf, remember, usualOptions, usualSearch } from '../../lib/choices';
import { tournamentPage } from '../../lib/code-pages';
import { useLiveMatch } from '../../lib/my-matches';
import { useNavigationState, withState } from '../../lib/navigation';
import { useNavigate } from '../../lib/page-visit';
import { useUser } from '../../lib/session';
import { useSettings } from '../../lib/site';
import { useConnection } from '../../lib/socket';
import { ConnectionNotice } from '../../table/ConnectionNotice';
import { Field } from '../../ui/Field';
import { Form, Submit } from '../../ui/Form';
import { Notice } from '../../ui/Notice';
import { Tabs } from '../../ui/Tabs';
import { RoomInvite } from '../../table/RoomInvite';
import { useSeatRequest } from '../../table/use-seat-request';
import { ClockFields, readClock } from '../../table/ClockFields';
import { clockText } from '../../table/match-text';
import { Choices } from '../../ui/Choices';
import { Switch } from '../../ui/Switch';

const ROOM_MODES = ['random', 'create', 'join'] as const;

interface PanelProps {
  gameType: GameType;
  seatRequest: ReturnType<typeof useSeatRequest>;
  disabled: boolean;
}

function RandomOpponent({ gameType, seatRequest, disabled }: PanelProps): ReactNode {
  const { t } = useTranslation('games');
  const isGuest = useUser()?.isGuest;
  const { allowsGuests } = useSettings();
  const [search, setSearch] = useState(() => usualSearch(gameType));
  const clocks = clocksOf(gameType);
  function choose(choice: Parameters<typeof remember>[0]): void {
    remember(choice);
    setSearch(usualSearch(gameType));
  }
  return (
    <Form onSubmit={() => seatRequest.enter('join-random', usualSearch(gameType))}>
      <p className="text-muted max-sm:text-sm">
        {t(isGuest ? 'room.randomAsGuest' : 'room.randomText')}{' '}
        {t('room.winGives', { count: catalog[gameType].points.online })}
        {!isGuest && catalog[gameType].showsDeal && ` ${t('room.binding')}`}
      </p>
      <Choices
        label={t('room.clock')}
        options={clocks.map(({ initial }) => initial)}
        chosen={search.clock.initial}
        show={(initial) =>
          clockText(
            t,
            clocks.find((clock) => clock.initial === initial),
          )
        }
        onChoose={(initial) => choose({ [`${gameType}Clock`]: initial })}
      />
      {allowsGuests && !isGuest && (
        <Switch
          label={t('room.allowGuests')}
          isOn={search.allowGuests}
          className="text-sm"
          onChange={(isOn) => choose({ avoidsGuests: !isOn })}
        />
      )}
      <Submit disabled={disabled}>{t('room.find')}</Submit>
    </Form>
  );
}

function CreateRoom({ gameType, seatRequest, disabled }: PanelProps): ReactNode {
  const { t } = useTranslation('games');
  const state = useLiveMatch();
  const options = usualOptions(gameType);
  const isSameGame = state?.gameType === gameType && sameJson(state.options, options);
  const room = isSameGame && state.kind === 'private' && !state.invitee ? state : null;

  const wasWaiting = useRef(false);
  useEffect(() => {
    if (wasWaiting.current && room?.status === 'playing') seatRequest.open(room);
    wasWaiting.current = room?.status === 'waiting';
  }, [room, seatRequest]);

  // One form for both states, so that its button keeps the focus.
  const waiting = room?.status === 'waiting' ? room : null;
  return (
    <Form
      onSubmit={(field) =>
        waiting
          ? seatRequest.open(waiting)
          : seatRequest
              .take('create-room', { gameType, options, clock: readClock(field) })
              .then(() => undefined)
      }
    >
      {waiting ? (
        <RoomInvite roomId={waiting.roomId} />
      ) : (
        <>
          <p className="text-muted">{t('room.createText')}</p>
          <ClockFields />
        </>
      )}
      <Submit disabled={disabled && !waiting}>{t(waiting ? 'room.start' : 'room.createAction')}</Submit>
    </Form>
  );
}

function JoinRoom({ seatRequest, disabled }: PanelProps): ReactNode {
  const { t } = useTranslation('games');
  const [isMissing, setMissing] = useState(false);

  async function join(field: (name: string) => string): Promise<void> {
    const roomId = findRoomCode(field('roomId'));
    setMissing(roomId === '');
    if (roomId) await seatRequest.enter('join-room', { roomId });
  }

  return (
    <Form onSubmit={join}>
      <Field
        name="roomId"
        label={t('room.code')}
        hint={t('room.joinText')}
        error={isMissing && t('room.codeRequired')}
        dir="ltr"
        autoCapitalize="characters"
        autoComplete="off"
        spellCheck={false}
        className="text-center font-sans text-2xl font-bold tracking-widest uppercase"
      />
      <Submit disabled={disabled}>{t('room.joinAction')}</Submit>
    </Form>
  );
}

const PANELS = { random: RandomOpponent, create: CreateRoom, join: JoinRoom };

export function RoomForm({ gameType }: { gameType: GameType }): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const seatRequest = useSeatRequest({ pageOfCode: tournamentPage });
  const isConnected = useConnection() === 'connected';
  // Only a game for two has a search.
  const modes = ROOM_MODES.filter((mode) => mode !== 'random' || isForTwo(catalog[gameType]));
  const { roomMode = modes[0]! } = useNavigationState();
  const Panel = PANELS[roomMode];

  function select(mode: (typeof ROOM_MODES)[number]): void {
    seatRequest.clearProblem();
    void navigate('.', { replace: true, ...withState({ step: 'online', roomMode: mode }) });
  }

  return (
    <div className="card p-4 sm:p-6">
      <Tabs
        label={t('common:modes.online')}
        tabs={modes}
        selected={roomMode}
        nameOf={(mode) => t(`room.${mode}`)}
        onSelect={select}
        className="mb-4 **:[[role=tab]]:basis-0"
      >
        <div className="grid gap-4">
          <Panel
            gameType={gameType}
            seatRequest={seatRequest}
            disabled={!isConnected || seatRequest.isPending}
          />
          {seatRequest.problem && <Notice tone="bad">{seatRequest.problem}</Notice>}
          <ConnectionNotice />
        </div>
      </Tabs>
    </div>
  );
}
