import { useState } from 'react';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { nameContextOf } from '../../games/options';
import { MINUTE } from '../../protocol/constants';
import type { Challenge } from '../../protocol/http/social';
import type { TFunction } from '../../protocol/strings';
import { isolate } from '../../protocol/text';
import { announce } from '../lib/announce';
import { call } from '../lib/api';
import { useTranslation } from '../lib/i18n';
import { challengePlace } from '../lib/live';
import { liveMatch, matchPath, noteMatch } from '../lib/my-matches';
import { useNavigate } from '../lib/page-visit';
import { currentUser } from '../lib/session';
import { request, requestUntilAnswered } from '../lib/requests';
import { useServerEvent } from '../lib/server-events';
import { playSound } from '../lib/sound';
import { useStore } from '../lib/store';
import { useDelay } from '../lib/timers';
import { challengeTerms } from '../table/challenge-terms';
import { confirmClosingInvite } from '../table/confirm-closing-invite';
import { Avatar } from '../ui/Avatar';
import { Spinner } from '../ui/Loading';
import { SteadyButton } from '../ui/SteadyButton';
import { toast } from '../ui/toasts';
import { useCurrentReply } from './use-current-reply';

const headline = (t: TFunction, { from, gameType, options }: Challenge): string =>
  t('layout:challenge.text', {
    name: isolate(from.fullName),
    game: t(`common:gameNames.${gameType}`, nameContextOf(options)),
  });

interface CardProps {
  challenge: Challenge;
  isAccepted: boolean;
  onAccept: () => void;
  onDecline: () => void;
}

function Card({ challenge, isAccepted, onAccept, onDecline }: CardProps): ReactNode {
  const { t } = useTranslation('layout');
  const steady = { meaning: challenge.roomId, 'aria-disabled': isAccepted };
  return (
    <section
      aria-label={`${t('challenge.label')}: ${isolate(challenge.from.fullName)}`}
      className="rise flex flex-wrap items-center gap-x-4 gap-y-2 rounded-2xl bg-board p-3 text-sm text-white shadow-float"
    >
      <div className="flex min-w-0 grow-[99] basis-64 items-center gap-3">
        <Avatar avatar={challenge.from.avatar} className="size-10" />
        <div className="min-w-0">
          <p className="line-clamp-3 font-bold wrap-anywhere">{headline(t, challenge)}</p>
          <p>{challengeTerms(t, challenge)}</p>
        </div>
      </div>
      <div className="grid grow basis-60 grid-cols-2 gap-2">
        <SteadyButton {...steady} className="btn btn-gold btn-small" onClick={onAccept}>
          {isAccepted && <Spinner />}
          {t('challenge.accept')}
        </SteadyButton>
        <SteadyButton {...steady} className="btn btn-glass btn-small" onClick={onDecline}>
          {t('challenge.decline')}
        </SteadyButton>
      </div>
    </section>
  );
}

/** Friends' challenges. Home and Friends list them until they are answered. Other pages show a new one for a minute. */
export function Challenges(): ReactNode {
  const { t } = useTranslation('layout');
  const navigate = useNavigate();
  const place = useStore(challengePlace);
  const [waiting, setWaiting] = useState<Challenge[]>([]);
  const [newest, setNewest] = useState<string>();
  const [accepted, setAccepted] = useState<string>();
  useDelay(newest ? MINUTE : null, () => setNewest(undefined), newest);

  const noteNews = useCurrentReply(
    async () => (currentUser.get()?.isGuest ? [] : call('GET /challenges')),
    setWaiting,
  );
  function drop(roomId: string): void {
    noteNews();
    setWaiting((all) => all.filter((each) => each.roomId !== roomId));
  }
  useServerEvent('challenge-ended', ({ roomId }) => drop(roomId));
  useServerEvent('challenged', (challenge) => {
    noteNews();
    setWaiting((all) => [...all.filter(({ roomId }) => roomId !== challenge.roomId), challenge]);
    if (liveMatch()?.status === 'playing') return;
    setNewest(challenge.roomId);
    announce(`${headline(t, challenge)} ${challengeTerms(t, challenge)}`);
    playSound('alert');
  });

  async function accept({ roomId, daysPerMove }: Challenge): Promise<void> {
    if (!daysPerMove && !(await confirmClosingInvite(t))) return;
    setAccepted(roomId);
    const { pathname } = location;
    const answer = await request('join-room', { roomId });
    setNewest((shown) => (shown === roomId ? undefined : shown));
    setAccepted(undefined);
    if (answer.success) noteMatch(answer.state);
    // The game has begun, so the player is led there from wherever they are by now.
    if (answer.success) navigate(matchPath(roomId));
    // The invite's own page explains whatever went wrong, to someone who is still waiting to hear.
    else if (location.pathname === pathname) navigate(`/join/${roomId}`);
    else toast(t(answer.error === 'unconfirmed' ? 'challenge.unconfirmed' : 'challenge.refused'), 'bad');
  }

  /** Nothing is said if it cannot be declined: then it has ended anyway. */
  function decline({ roomId }: Challenge): void {
    drop(roomId);
    void requestUntilAnswered('decline-challenge', { roomId });
  }

  const cards = waiting
    .filter(({ roomId }) => place !== null || roomId === newest)
    .map((challenge, index) => (
      // A card that moves up is made anew, so that it ignores a second tap aimed at the one before it.
      <Card
        key={`${challenge.roomId} ${index}`}
        challenge={challenge}
        isAccepted={accepted === challenge.roomId}
        onAccept={() => void accept(challenge)}
        onDecline={() => decline(challenge)}
      />
    ));
  return place ? createPortal(cards, place) : cards;
}
