// A player can offer a draw, or ask a friend to let them take a move back.
import { Handshake, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RoomState } from '../../../protocol/room';
import { useTranslation } from '../../lib/i18n';
import { actInRoom } from '../../lib/requests';
import { playedOf, seatWith } from '../../table/played';
import { SteadyButton } from '../../ui/SteadyButton';
import type { Notices } from './board-notice';

/** Each kind has its words under its name, its field in the state, and its three events. */
const OFFERS = {
  draw: { field: 'drawOffer', offer: 'offer-draw', accept: 'offer-draw', decline: 'decline-draw' },
  takeBack: {
    field: 'takeBackOffer',
    offer: 'offer-take-back',
    accept: 'accept-take-back',
    decline: 'decline-take-back',
  },
} as const;
export type OfferKind = keyof typeof OFFERS;
type Action = 'offer' | 'accept' | 'decline';

export const offeredBy = (state: RoomState, kind: OfferKind): string | undefined => state[OFFERS[kind].field];

/** Returns the opponent's offer that awaits an answer. If there are two, the draw is answered first. */
export const offerToAnswer = (state: RoomState): OfferKind | undefined =>
  (['draw', 'takeBack'] as const).find((kind) => offeredBy(state, kind) === state.opponentColor);

interface Props {
  state: RoomState;
  tell: Notices['tell'];
}

function useOfferEvent(kind: OfferKind, { state, tell }: Props): (action: Action) => Promise<void> {
  const { t } = useTranslation('games');
  const { roomId, ply } = state;
  const wasDone = (after: RoomState): boolean =>
    after.status === 'finished' || offeredBy(after, kind) !== offeredBy(state, kind);
  return async (action) => {
    const answer = await actInRoom(OFFERS[kind][action], { roomId, ply }, wasDone);
    if (answer.success) return;
    const text = t(answer.error === 'rate_limited' ? `${kind}.moveFirst` : `refusals.${answer.error}`);
    tell({ text, isRefusal: true });
  };
}

export function OfferDraw(props: Props): ReactNode {
  const { t } = useTranslation('games');
  const send = useOfferEvent('draw', props);
  const { drawOffer, myColor } = props.state;
  const isOfferOpen = drawOffer !== undefined;
  return (
    <button
      type="button"
      aria-disabled={isOfferOpen}
      className="btn btn-small"
      onClick={() => {
        if (!isOfferOpen) void send('offer');
      }}
    >
      <Handshake className="max-[24rem]:hidden" />
      {t(drawOffer === myColor ? 'draw.sent' : 'draw.offer')}
    </button>
  );
}

export function AskTakeBack(props: Props): ReactNode {
  const { t } = useTranslation('games');
  const send = useOfferEvent('takeBack', props);
  const { state } = props;
  const canAsk =
    !state.takeBackOffer && playedOf(state).movers.includes(seatWith(state.gameType, state.myColor));
  return (
    <button
      type="button"
      title={t('takeBack.ask')}
      aria-label={t('takeBack.ask')}
      aria-disabled={!canAsk}
      className="btn btn-icon grow-0!"
      onClick={() => {
        if (canAsk) void send('offer');
      }}
    >
      <Undo2 />
    </button>
  );
}

/** Neither answer looks like a main action, which beside a board would be taken to mean "make my move". */
export function AnswerOffer({ kind, ...props }: Props & { kind: OfferKind }): ReactNode {
  const { t } = useTranslation('games');
  const send = useOfferEvent(kind, props);
  const button = (action: Action): ReactNode => (
    <SteadyButton
      meaning={`${kind}.${action}`}
      className="btn btn-small border-field px-2"
      onClick={() => void send(action)}
    >
      {t(`${kind}.${action}`)}
    </SteadyButton>
  );
  return (
    <>
      {button('accept')}
      {button('decline')}
    </>
  );
}
