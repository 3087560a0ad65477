import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { MINUTE } from '../../protocol/constants';
import { isolate } from '../../protocol/text';
import { announce } from '../lib/announce';
import { myRoom } from '../lib/live';
import { withState } from '../lib/navigation';
import { request, useServerEvent } from '../lib/socket';
import { playSound } from '../lib/sound';
import { useDelay } from '../lib/timers';

/** A friend's challenge, on any page. If it is missed it is still among the notifications. */
export function ChallengeBanner(): ReactNode {
  const { t } = useTranslation('layout');
  const navigate = useNavigate();
  const [challenge, setChallenge] = useState<Record<string, string> | null>(null);
  const words = ({ name = '', gameType }: Record<string, string>): string =>
    t('challenge.text', { name: isolate(name), game: t(`common:gameNames.${gameType}`) });

  useDelay(challenge && MINUTE, () => setChallenge(null));
  useServerEvent('notification', ({ type, params }) => {
    if (type !== 'challenge' || myRoom.get()?.state.status === 'playing') return;
    setChallenge(params);
    announce(words(params));
    playSound('alert');
  });
  if (!challenge) return null;
  const { roomId = '', gameType } = challenge;

  async function answer(event: 'join-room' | 'decline-challenge'): Promise<void> {
    setChallenge(null);
    const { success } = await request(event, { roomId });
    // The invite's own page explains whatever went wrong.
    if (event === 'join-room')
      void navigate(success ? `/game/${gameType}/online` : `/join/${roomId}`, withState({ roomId }));
  }

  return (
    <section
      aria-label={t('challenge.label')}
      className="rise grid grid-cols-2 gap-2 rounded-2xl bg-board p-3 text-sm text-white shadow-float"
    >
      <p className="col-span-2 line-clamp-3 px-1 font-bold">{words(challenge)}</p>
      <button
        type="button"
        className="btn btn-small border-yellow bg-yellow text-night outline-white"
        onClick={() => void answer('join-room')}
      >
        {t('challenge.accept')}
      </button>
      <button
        type="button"
        className="btn btn-small border-white/40 bg-board text-white outline-white"
        onClick={() => void answer('decline-challenge')}
      >
        {t('challenge.decline')}
      </button>
    </section>
  );
}
