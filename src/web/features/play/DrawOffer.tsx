import { Check, Handshake, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RoomState } from '../../../protocol/room';
import { actInRoom } from '../../lib/find-out';
import { SteadyButton } from '../../ui/SteadyButton';
import { toast } from '../../ui/toasts';

function useDrawEvent({ roomId, drawOffer }: RoomState): (event: 'offer-draw' | 'decline-draw') => void {
  const { t } = useTranslation('games');
  const wasDone = (after: RoomState): boolean => after.status === 'finished' || after.drawOffer !== drawOffer;
  return (event) =>
    void actInRoom(event, { roomId }, wasDone).then((answer) => {
      if (!answer.success)
        toast(t(answer.error === 'rate_limited' ? 'draw.moveFirst' : `refusals.${answer.error}`), 'bad');
    });
}

export function OfferDraw({ state }: { state: RoomState }): ReactNode {
  const { t } = useTranslation('games');
  const send = useDrawEvent(state);
  const isStanding = state.drawOffer !== undefined;
  return (
    <button
      type="button"
      aria-disabled={isStanding}
      className="btn btn-small"
      onClick={() => isStanding || send('offer-draw')}
    >
      <Handshake className="max-[24rem]:hidden" />
      {t(state.drawOffer === state.myColor ? 'draw.sent' : 'draw.offer')}
    </button>
  );
}

/** It sits beside the panel's heading, so that it moves no other button and takes the place of none. */
export function AnswerDraw({ state }: { state: RoomState }): ReactNode {
  const { t } = useTranslation('games');
  const send = useDrawEvent(state);
  const named = (key: string) => ({ meaning: key, 'aria-label': t(key), title: t(key) });
  return (
    <div className="flex gap-2">
      <SteadyButton
        {...named('draw.accept')}
        className="btn btn-primary btn-icon"
        onClick={() => send('offer-draw')}
      >
        <Check />
      </SteadyButton>
      <SteadyButton {...named('draw.decline')} className="btn btn-icon" onClick={() => send('decline-draw')}>
        <X />
      </SteadyButton>
    </div>
  );
}
