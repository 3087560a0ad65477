import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MINUTE } from '../../protocol/constants';
import { isolate } from '../../protocol/text';
import { announce } from '../lib/announce';
import { call } from '../lib/api';
import { findOut } from '../lib/find-out';
import { myRoom } from '../lib/live';
import { withState } from '../lib/navigation';
import { useNavigate } from '../lib/page-visit';
import { request, useServerEvent, useWhenConnected } from '../lib/socket';
import { playSound } from '../lib/sound';
import { useDelay } from '../lib/timers';
import { confirmClosingInvite } from '../table/confirm-closing-invite';
import { Spinner } from '../ui/Loading';
import { SteadyButton } from '../ui/SteadyButton';
import { toast } from '../ui/toasts';

/** A friend's challenge, on any page. If it is missed it is still among the notifications. */
export function ChallengeBanner(): ReactNode {
  const { t } = useTranslation('layout');
  const navigate = useNavigate();
  const [challenge, setChallenge] = useState<Record<string, string> | null>(null);
  const [accepted, setAccepted] = useState<string>();
  const words = ({ name = '', gameType, language }: Record<string, string>): string =>
    t('challenge.text', {
      name: isolate(name),
      game: t(`common:gameNames.${gameType}`, { context: language }),
    });

  const hide = (roomId?: string): void => setChallenge((shown) => (shown?.roomId === roomId ? null : shown));
  useDelay(challenge && MINUTE, () => setChallenge(null), challenge);
  useServerEvent('challenge-ended', ({ roomId }) => hide(roomId));
  // Word that it ended may have been lost with the connection.
  useWhenConnected(async () => {
    const code = challenge?.roomId;
    const invite = code && (await call('GET /invites/:code', { params: { code } }).catch(() => null));
    if (invite && !invite.isOpen) hide(code);
  });
  useServerEvent('notification', ({ type, params }) => {
    if (type !== 'challenge' || myRoom.get()?.state.status === 'playing') return;
    setChallenge(params);
    announce(words(params));
    playSound('alert');
  });
  if (!challenge) return null;
  const { roomId = '', gameType } = challenge;

  async function accept(): Promise<void> {
    if (!(await confirmClosingInvite(t))) return;
    setAccepted(roomId);
    const { pathname } = location;
    const answer = await request('join-room', { roomId });
    hide(roomId);
    setAccepted(undefined);
    // From wherever the player is by now, as the game has begun.
    if (answer.success) void navigate(`/game/${gameType}/online`, withState({ roomId }));
    // The invite's own page explains whatever went wrong, to someone who is still waiting to hear.
    else if (location.pathname === pathname) void navigate(`/join/${roomId}`);
    else toast(t(answer.error === 'unconfirmed' ? 'challenge.unconfirmed' : 'challenge.refused'), 'bad');
  }

  /** Nothing is said if it cannot be declined: then it has ended anyway. */
  function decline(): void {
    setChallenge(null);
    void findOut('decline-challenge', { roomId });
  }

  return (
    <section
      aria-label={t('challenge.label')}
      className="rise grid grid-cols-2 gap-2 rounded-2xl bg-board p-3 text-sm text-white shadow-float"
    >
      <p className="col-span-2 line-clamp-3 px-1 font-bold">{words(challenge)}</p>
      <SteadyButton
        meaning={roomId}
        className="btn btn-gold btn-small"
        aria-disabled={accepted === roomId}
        onClick={() => void accept()}
      >
        {accepted === roomId && <Spinner />}
        {t('challenge.accept')}
      </SteadyButton>
      <SteadyButton
        meaning={roomId}
        className="btn btn-glass btn-small"
        aria-disabled={accepted === roomId}
        onClick={decline}
      >
        {t('challenge.decline')}
      </SteadyButton>
    </section>
  );
}
