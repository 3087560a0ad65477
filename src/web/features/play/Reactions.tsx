import {
  Clover,
  Frown,
  Heart,
  Hourglass,
  Laugh,
  MessageCircle,
  MessageCircleOff,
  ThumbsUp,
} from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Reaction } from '../../../protocol/constants';
import { announce } from '../../lib/announce';
import { useTranslation } from '../../lib/i18n';
import { request } from '../../lib/requests';
import { useServerEvent } from '../../lib/server-events';
import { saved } from '../../lib/storage';
import { useDelay } from '../../lib/timers';
import { toast } from '../../ui/toasts';

const LOOKS: Record<Reaction, { Icon: LucideIcon; colour: string }> = {
  luck: { Icon: Clover, colour: 'bg-mint' },
  nice: { Icon: ThumbsUp, colour: 'bg-sky' },
  oops: { Icon: Frown, colour: 'bg-yellow' },
  thanks: { Icon: Heart, colour: 'bg-red' },
  yourTurn: { Icon: Hourglass, colour: 'bg-sky' },
  mercy: { Icon: Laugh, colour: 'bg-mint' },
};
/** A phone has room for four. */
const BETWEEN_TWO: Reaction[] = ['luck', 'nice', 'oops', 'thanks'];
const AT_TABLE: Reaction[] = ['yourTurn', 'nice', 'mercy', 'thanks'];
const SHOWN_FOR = 3000;

interface SeatProps {
  roomId: string;
  color: string;
  isOwn: boolean;
}

/** What one player last said, under their name for a moment, in the reader's own language. */
export function ReactionBubble({ roomId, color, isOwn }: SeatProps): ReactNode {
  const { t } = useTranslation('games');
  const [said, setSaid] = useState<Reaction | null>(null);
  useDelay(said ? SHOWN_FOR : null, () => setSaid(null));
  useServerEvent('reaction', (sent) => {
    if (sent.roomId !== roomId || sent.color !== color || (!isOwn && saved.get('reactionsMuted'))) return;
    setSaid(sent.reaction);
    if (!isOwn) announce(t('reactions.heard', { text: t(`reactions.${sent.reaction}`) }));
  });
  if (!said) return null;
  const { Icon, colour } = LOOKS[said];
  return (
    <p
      data-said
      className={`z-10 flex min-w-0 items-center gap-1.5 rounded-full px-2.5 text-sm leading-6 font-bold text-night upright:absolute upright:end-1 upright:top-full upright:-mt-2 upright:max-w-full wide:max-w-full wide:justify-self-start wide:[grid-area:note] ${colour}`}
    >
      <Icon className="celebrate size-4" />
      <span className="truncate">{t(`reactions.${said}`)}</span>
    </p>
  );
}

export function ReactionBar({ roomId, isTable }: { roomId: string; isTable: boolean }): ReactNode {
  const { t } = useTranslation('games');
  const [isMuted, setMuted] = useState(() => saved.get('reactionsMuted') !== null);

  async function send(reaction: Reaction): Promise<void> {
    const answer = await request('react', { roomId, reaction });
    if (!answer.success && answer.error !== 'unconfirmed')
      toast(t(answer.error === 'rate_limited' ? 'reactions.tooMany' : `refusals.${answer.error}`), 'info');
  }

  function toggleMute(): void {
    if (isMuted) saved.remove('reactionsMuted');
    else saved.set('reactionsMuted', 'true');
    setMuted(!isMuted);
  }

  const look =
    'grid min-h-11 min-w-0 flex-1 grid-cols-1 content-start justify-items-center rounded-xl text-center text-xs leading-tight active:scale-95';
  const disc = 'mb-0.5 grid size-9 place-items-center rounded-full';
  return (
    <div className="flex gap-2">
      {(isTable ? AT_TABLE : BETWEEN_TWO).map((reaction) => {
        const { Icon, colour } = LOOKS[reaction];
        return (
          <button key={reaction} type="button" className={look} onClick={() => void send(reaction)}>
            <span className={`${disc} text-night ${colour}`}>
              <Icon />
            </span>
            {t(`reactions.${reaction}`)}
          </button>
        );
      })}
      <button
        type="button"
        aria-label={t('reactions.mute')}
        title={t('reactions.mute')}
        aria-pressed={isMuted}
        className={`${look} text-muted`}
        onClick={toggleMute}
      >
        <span className={`${disc} bg-sunken`}>{isMuted ? <MessageCircleOff /> : <MessageCircle />}</span>
        {t('reactions.muteShort')}
      </button>
    </div>
  );
}
