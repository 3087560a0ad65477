import type { ReactNode } from 'react';
import type { Standing } from '../../../protocol/http';
import { useTranslation } from '../../lib/i18n';
import { nameOr, scoreText } from '../../tournaments/tournament-text';
import { Avatar } from '../../ui/Avatar';

const STEPS = [
  'order-2 [--step:6em] [--metal:var(--color-yellow)]',
  'order-1 [--step:4.5em] [--metal:var(--color-silver)]',
  'order-3 [--step:3.4em] [--metal:var(--color-bronze)]',
];
/** A step that more share names only so many. */
const MOST_NAMED = 3;

/** Those who tie stand on one step. It is sized by its font. */
export function Podium({
  standings,
  className = '',
}: {
  standings: Standing[];
  className?: string;
}): ReactNode {
  const { t } = useTranslation('tournaments');
  const steps = STEPS.map((style, at) => ({
    style,
    rank: at + 1,
    on: standings.filter(({ rank, score }) => rank === at + 1 && score > 0),
  }));
  if (steps[0]!.on.length === 0) return null;
  return (
    <ol aria-label={t('podium')} className={`flex items-end justify-center gap-[0.5em] ${className}`}>
      {steps.map(
        ({ style, rank, on }) =>
          on.length > 0 && (
            <li
              key={rank}
              className={`grid w-1/3 max-w-[11em] min-w-0 grid-cols-1 justify-items-center gap-[0.3em] ${style}`}
            >
              <span className="celebrate flex -space-x-[1.6em]">
                {on.slice(0, MOST_NAMED).map(({ userId, avatar }) => (
                  <Avatar key={userId} avatar={avatar} className="size-[3.2em] ring-3 ring-(--metal)" />
                ))}
              </span>
              {on.slice(0, MOST_NAMED).map(({ userId, name }) => (
                <bdi
                  key={userId}
                  className="line-clamp-2 max-w-full text-center leading-snug font-bold wrap-anywhere"
                >
                  {nameOr(t, name)}
                </bdi>
              ))}
              {on.length > MOST_NAMED && (
                <span dir="ltr" className="text-muted">
                  +{on.length - MOST_NAMED}
                </span>
              )}
              <span className="grid h-(--step) w-full content-center rounded-t-[0.8em] bg-(--metal) text-center leading-tight text-night">
                <span className="font-sans text-[1.7em] font-bold">{rank}</span>
                <span className="text-[0.8em]">
                  {t('scoreOf', { score: `\u2066${scoreText(on[0]!.score)}\u2069` })}
                </span>
              </span>
            </li>
          ),
      )}
    </ol>
  );
}
