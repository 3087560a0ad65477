import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import type { GameType } from '../../../games/catalog';
import { catalog } from '../../../games/catalog';
import { isForTwo } from '../../../games/game';
import { sameJson } from '../../../games/moves';
import type { DaysPerMove } from '../../../protocol/constants';
import { PaceChoice } from '../../days/PaceChoice';
import { usualOptions } from '../../lib/choices';
import { useTranslation } from '../../lib/i18n';
import { useLiveMatch } from '../../lib/my-matches';
import { useConnection } from '../../lib/socket';
import { ClockFields, readClock } from '../../table/ClockFields';
import { RoomInvite } from '../../table/RoomInvite';
import { useSeatRequest } from '../../table/use-seat-request';
import { Form, Submit } from '../../ui/Form';
import { OnlineStep } from './OnlineStep';

export function CreateRoom({ gameType }: { gameType: GameType }): ReactNode {
  const { t } = useTranslation('games');
  const seatRequest = useSeatRequest();
  const disabled = useConnection() !== 'connected' || seatRequest.isPending;
  const state = useLiveMatch();
  const options = usualOptions(gameType);
  const isTable = !isForTwo(catalog[gameType], options);
  const isSameGame = state?.gameType === gameType && sameJson(state.options, options);
  const room = isSameGame && state.kind === 'private' && !state.invitee ? state : null;

  const wasWaiting = useRef(false);
  useEffect(() => {
    if (wasWaiting.current && room?.status === 'playing') seatRequest.open(room);
    wasWaiting.current = room?.status === 'waiting';
  }, [room, seatRequest]);

  const [daysPerMove, setDaysPerMove] = useState<DaysPerMove>();
  const waiting = room?.status === 'waiting' ? room : null;

  async function submit(field: (name: string) => string): Promise<void> {
    if (waiting) seatRequest.open(waiting);
    // People are seen sitting down at the table itself.
    else if (isTable) await seatRequest.enter('create-room', { gameType, options });
    // An invite over days goes straight to its board, where the first move can be made.
    else if (daysPerMove) await seatRequest.enter('create-room', { gameType, options, daysPerMove });
    else await seatRequest.take('create-room', { gameType, options, clock: readClock(field) });
  }

  // One form serves both states, so that its button keeps the focus.
  return (
    <OnlineStep problem={seatRequest.problem}>
      <Form onSubmit={submit}>
        {waiting ? (
          <RoomInvite roomId={waiting.roomId} />
        ) : isTable ? (
          <p className="text-muted">{t('table.createText')}</p>
        ) : (
          <>
            <p className="text-muted">{t('room.createText')}</p>
            <PaceChoice gameType={gameType} chosen={daysPerMove} onChoose={setDaysPerMove} />
            {daysPerMove ? <p className="text-sm text-muted">{t('days.explained')}</p> : <ClockFields />}
          </>
        )}
        <Submit isQuiet={waiting !== null} disabled={disabled && !waiting}>
          {t(waiting ? 'room.start' : 'room.createAction')}
        </Submit>
      </Form>
    </OnlineStep>
  );
}
