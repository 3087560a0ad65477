import { Handshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RoomState } from '../../../protocol/room';
import { actInRoom } from '../../lib/socket';
import { SteadyButton } from '../../ui/SteadyButton';
import type { Notices } from './board-notice';

interface Props {
  state: RoomState;
  tell: Notices['tell'];
}

function useDrawEvent({ state, tell }: Props): (event: 'offer-draw' | 'decline-draw') => Promise<void> {
  const { t } = useTranslation('games');
  const { roomId, drawOffer } = state;
  const wasDone = (after: RoomState): boolean => after.status === 'finished' || after.drawOffer !== drawOffer;
  return async (event) => {
    const answer = await actInRoom(event, { roomId }, wasDone);
    if (answer.success) return;
    const text = t(answer.error === 'rate_limited' ? 'draw.moveFirst' : `refusals.${answer.error}`);
    tell({ text, isRefusal: true });
  };
}

export function OfferDraw(props: Props): ReactNode {
  const { t } = useTranslation('games');
  const send = useDrawEvent(props);
  const { drawOffer, myColor } = props.state;
  const isOfferOpen = drawOffer !== undefined;
  return (
    <button
      type="button"
      aria-disabled={isOfferOpen}
      className="btn btn-small"
      onClick={() => {
        if (!isOfferOpen) void send('offer-draw');
      }}
    >
      <Handshake className="max-[24rem]:hidden" />
      {t(drawOffer === myColor ? 'draw.sent' : 'draw.offer')}
    </button>
  );
}

/** Neither answer looks like a main action, which beside a board would be taken to mean "make my move". */
export function AnswerDraw(props: Props): ReactNode {
  const { t } = useTranslation('games');
  const send = useDrawEvent(props);
  const button = (key: string, event: Parameters<typeof send>[0]): ReactNode => (
    <SteadyButton meaning={key} className="btn btn-small border-field px-2" onClick={() => void send(event)}>
      {t(key)}
    </SteadyButton>
  );
  return (
    <>
      {button('draw.accept', 'offer-draw')}
      {button('draw.decline', 'decline-draw')}
    </>
  );
}
