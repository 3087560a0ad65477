import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import type { RoomState } from '../../../protocol/room';
import type { EventInput } from '../../../protocol/socket';
import { cleanRoomCode } from '../../../protocol/text';
import { myRoom, newer, received } from '../../lib/live';
import { withState } from '../../lib/navigation';
import { request } from '../../lib/socket';

type SeatEvent = 'create-room' | 'join-random' | 'join-room' | 'challenge';

interface Seating {
  isPending: boolean;
  problem: string | null;
  clearProblem: () => void;
  /** Asks for a seat. Null if refused, with the reason in `problem`. */
  take: <E extends SeatEvent>(event: E, payload: EventInput<E>) => Promise<RoomState | null>;
  open: (state: Pick<RoomState, 'gameType' | 'roomId'>) => void;
  /** Takes a seat and opens its board. */
  enter: <E extends SeatEvent>(event: E, payload: EventInput<E>) => Promise<void>;
}

/** People paste the whole invite link as often as the code. */
export const readRoomCode = (typed: string): string =>
  cleanRoomCode(/\/(?:join|watch)\/([^\s/?#]+)/i.exec(typed)?.[1] ?? typed);

export function useSeating({ replace = false } = {}): Seating {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const [isPending, setPending] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);

  const take: Seating['take'] = async (event, payload) => {
    if (isPending) return null;
    setPending(true);
    const answer = await request<SeatEvent>(event, payload);
    setPending(false);
    setRefusal(answer.success ? null : answer.error === 'invalid_payload' ? 'room_not_found' : answer.error);
    if (!answer.success) return null;
    myRoom.set(newer(myRoom.get(), received(answer.state)));
    return answer.state;
  };

  const open: Seating['open'] = ({ gameType, roomId }) =>
    void navigate(`/game/${gameType}/online`, { replace, ...withState({ roomId }) });

  return {
    isPending,
    problem: refusal && t(`refusals.${refusal}`),
    clearProblem: () => setRefusal(null),
    take,
    open,
    async enter(event, payload) {
      const state = await take(event, payload);
      if (state) open(state);
    },
  };
}
