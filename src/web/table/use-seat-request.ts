import { useState } from 'react';
import { sameJson } from '../../games/moves';
import type { RoomState } from '../../protocol/room';
import type { EventInput } from '../../protocol/socket';
import { useTranslation } from '../lib/i18n';
import { matchPath, noteMatch } from '../lib/my-matches';
import { withState } from '../lib/navigation';
import { useIsStillHere, useNavigate } from '../lib/page-visit';
import { randomId } from '../lib/session';
import { LOST, request, requestUntilAnswered } from '../lib/requests';
import { firstConnection } from '../lib/socket';
import type { Answer } from '../lib/requests';
import { useCountdown } from '../lib/timers';
import { confirmClosingInvite } from './confirm-closing-invite';

type SeatEvent = 'create-room' | 'join-random' | 'join-room' | 'challenge';
type SeatPayload = Partial<EventInput<'challenge'> & EventInput<'join-room'>>;

/** The page of an invite says whether it is over days, which the server knows already. */
type Wanted<E extends SeatEvent> = EventInput<E> & Pick<SeatPayload, 'daysPerMove'>;

export interface SeatRequest {
  isPending: boolean;
  problem: string | null;
  /** Asks for a seat. The result is null if it is refused, with the reason in `problem`. */
  take: <E extends SeatEvent>(
    event: E,
    payload: EventInput<E> & Pick<SeatPayload, 'daysPerMove'>,
  ) => Promise<RoomState | null>;
  open: (state: RoomState) => void;
  /** Takes a seat and opens its board. */
  enter: <E extends SeatEvent>(event: E, payload: Wanted<E>) => Promise<void>;
}

/** Whether this is the room that such a request asks for. */
function isAskedFor(room: RoomState, event: SeatEvent, wanted: SeatPayload): boolean {
  if (event === 'join-room') return room.roomId === wanted.roomId;
  if (room.gameType !== wanted.gameType || !sameJson(room.options, wanted.options)) return false;
  if (event === 'join-random') return room.kind === 'random' && sameJson(room.clock, wanted.clock);
  const isTheirs = event === 'challenge' && room.opponentId === wanted.friendId;
  const invitee = event === 'challenge' ? wanted.friendId : undefined;
  return (
    room.kind === 'private' && (isTheirs || (room.invitee === invitee && sameJson(room.clock, wanted.clock)))
  );
}

async function askForSeat(event: SeatEvent, wanted: SeatPayload): Promise<Answer<SeatEvent>> {
  await firstConnection();
  const payload = wanted.daysPerMove ? { ...wanted, requestId: randomId() } : wanted;
  const answer = await request(event, payload);
  if (answer.success || answer.error !== 'unconfirmed') return answer;
  // A seat over days commits its player to nothing now, so its request can simply be repeated.
  if (wanted.daysPerMove) return requestUntilAnswered(event, payload);
  const { state } = await requestUntilAnswered('find-my-room', {});
  return state && isAskedFor(state, event, wanted) ? { success: true, roomId: state.roomId, state } : LOST;
}

interface Options {
  replace?: boolean;
  /** The page of whatever else has this code, if no room does. */
  pageOfCode?: (code: string) => Promise<string | undefined>;
}

export function useSeatRequest({ replace = false, pageOfCode }: Options = {}): SeatRequest {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const isStillHere = useIsStillHere();
  const [isPending, setPending] = useState(false);
  const [refusal, setRefusal] = useState<{ error: string; wait: number | null; at: number } | null>(null);
  const secondsLeft = useCountdown(refusal?.wait ?? null, refusal?.at ?? 0);

  const take: SeatRequest['take'] = async (event, payload) => {
    const asked = payload as SeatPayload;
    // A table has its own limit for a turn, whichever clock the player last chose.
    const wanted = asked.options?.seats ? { ...asked, clock: undefined } : asked;
    const isKept = (room: RoomState): boolean =>
      wanted.daysPerMove !== undefined || isAskedFor(room, event, wanted);
    if (isPending || !(await confirmClosingInvite(t, isKept))) return null;
    setPending(true);
    const answer = await askForSeat(event, wanted);
    const isUnknown = !answer.success && answer.error === 'room_not_found';
    const page = isUnknown && wanted.roomId && (await pageOfCode?.(wanted.roomId).catch(() => null));
    setPending(false);
    if (page) {
      navigate(page);
      return null;
    }
    if (!answer.success) {
      const error = answer.error === 'invalid_payload' ? 'room_not_found' : answer.error;
      setRefusal({
        error: page === null ? 'unchecked' : error,
        wait: (answer.limit === 'call-offs' && answer.retryAfter) || null,
        at: performance.now(),
      });
      return null;
    }
    setRefusal(null);
    noteMatch(answer.state);
    if (isStillHere()) return answer.state;
    // A seat counts as being at its board, which the opponent would wait on.
    if (location.pathname !== matchPath(answer.roomId))
      void request('unfollow-room', { roomId: answer.roomId });
    return null;
  };

  function problem(): string | null {
    if (!refusal || secondsLeft === 0) return null;
    return secondsLeft ? t('refusals.callOffs', { count: secondsLeft }) : t(`refusals.${refusal.error}`);
  }

  function open({ roomId, gameType, daysPerMove }: RoomState): void {
    navigate(matchPath(roomId), { replace, ...(daysPerMove && withState({ gameType })) });
  }

  return {
    isPending,
    problem: problem(),
    take,
    open,
    async enter(event, payload) {
      const state = await take(event, payload);
      if (state) open(state);
    },
  };
}
