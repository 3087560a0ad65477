import { Clover, Frown, Heart, MessageCircle, MessageCircleOff, ThumbsUp } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { REACTIONS } from '../../../protocol/constants';
import type { Reaction } from '../../../protocol/constants';
import { announce } from '../../lib/announce';
import { request, useServerEvent } from '../../lib/socket';
import { saved } from '../../lib/storage';
import { useDelay } from '../../lib/timers';
import { toast } from '../../ui/toasts';

const ICONS: Record<Reaction, LucideIcon> = { luck: Clover, nice: ThumbsUp, oops: Frown, thanks: Heart };
const SHOWN_FOR = 3000;

interface SeatProps {
  roomId: string;
  color: string;
  isOwn: boolean;
}

/** What one player last said, laid over their name for a moment, in the reader's own language. */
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
  const Icon = ICONS[said];
  return (
    <p className="rise z-10 -my-0.5 flex min-w-0 items-center gap-1.5 self-stretch rounded-lg bg-brand px-1.5 text-sm leading-tight font-bold text-on-brand [grid-area:name] wide:row-end-3">
      <Icon className="size-4 max-sm:hidden" />
      <span className="truncate">{t(`reactions.${said}`)}</span>
    </p>
  );
}

export function ReactionBar({ roomId }: { roomId: string }): ReactNode {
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

  const look = 'btn btn-small min-w-0 flex-1 px-0';
  return (
    <div className="flex gap-1.5">
      {REACTIONS.map((reaction) => {
        const [Icon, name] = [ICONS[reaction], t(`reactions.${reaction}`)];
        return (
          <button
            key={reaction}
            type="button"
            aria-label={name}
            title={name}
            className={look}
            onClick={() => void send(reaction)}
          >
            <Icon />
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
        {isMuted ? <MessageCircleOff /> : <MessageCircle />}
      </button>
    </div>
  );
}
