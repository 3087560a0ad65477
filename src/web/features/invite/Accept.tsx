import { useEffect, useEffectEvent } from 'react';
import type { ReactNode } from 'react';
import type { Invite } from '../../../protocol/site';
import { useTranslation } from '../../lib/i18n';
import { useNavigate } from '../../lib/page-visit';
import { requestUntilAnswered } from '../../lib/requests';
import { useServerEvent } from '../../lib/server-events';
import { useConnection } from '../../lib/socket';
import { ConnectionNotice } from '../../table/ConnectionNotice';
import { useSeatRequest } from '../../table/use-seat-request';
import { Form, Submit } from '../../ui/Form';
import { Notice } from '../../ui/Notice';
import { toast } from '../../ui/toasts';

export function Accept({
  invite: { roomId, isChallenge, daysPerMove },
  hasTapped,
  onClosed,
}: {
  invite: Invite;
  /** The tap that made this player a guest was a tap on Play. */
  hasTapped: boolean;
  onClosed: () => void;
}): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const seatRequest = useSeatRequest({ replace: true });
  const isConnected = useConnection() === 'connected';

  async function join(): Promise<void> {
    const state = await seatRequest.take('join-room', { roomId, daysPerMove });
    if (state) seatRequest.open(state);
    else onClosed();
  }

  async function decline(): Promise<void> {
    const answer = await requestUntilAnswered('decline-challenge', { roomId });
    if (!answer.success) return toast(t(`refusals.${answer.error}`), 'bad');
    toast(t('invite.declined'), 'info');
    navigate('/friends', { replace: true });
  }

  useServerEvent('challenge-ended', onClosed);
  const joinNow = useEffectEvent(() => void join());
  useEffect(() => {
    if (hasTapped) queueMicrotask(joinNow);
  }, [hasTapped]);

  return (
    <Form onSubmit={join}>
      <Submit disabled={seatRequest.isPending}>
        {t(seatRequest.isPending ? 'invite.joining' : 'invite.accept')}
      </Submit>
      {isChallenge && (
        <button type="button" disabled={!isConnected} className="btn" onClick={() => void decline()}>
          {t('invite.decline')}
        </button>
      )}
      {seatRequest.problem && <Notice tone="bad">{seatRequest.problem}</Notice>}
      <ConnectionNotice />
    </Form>
  );
}
