import { Handshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RoomState } from '../../../protocol/room';
import { request } from '../../lib/socket';
import { toast } from '../../ui/toasts';

function useDrawEvent(roomId: string): (event: 'offer-draw' | 'decline-draw') => void {
  const { t } = useTranslation('games');
  return (event) =>
    void request(event, { roomId }).then((answer) => {
      if (!answer.success)
        toast(t(answer.error === 'rate_limited' ? 'draw.moveFirst' : `refusals.${answer.error}`), 'bad');
    });
}

export function OfferDraw({ state }: { state: RoomState }): ReactNode {
  const { t } = useTranslation('games');
  const send = useDrawEvent(state.roomId);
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

export function AnswerDraw({ roomId }: { roomId: string }): ReactNode {
  const { t } = useTranslation('games');
  const send = useDrawEvent(roomId);
  return (
    <div className="rise flex gap-2 text-sm *:grow">
      <button type="button" className="btn btn-primary btn-small" onClick={() => send('offer-draw')}>
        {t('draw.accept')}
      </button>
      <button type="button" className="btn btn-small" onClick={() => send('decline-draw')}>
        {t('draw.decline')}
      </button>
    </div>
  );
}
