import type { ReactNode } from 'react';
import { nextUnlock } from '../../protocol/unlocks';
import { useTranslation } from '../lib/i18n';
import { Link } from '../lib/router';
import { useUser } from '../lib/session';
import { ProgressBar } from '../ui/ProgressBar';
import { UnlockArt, unlockName } from './UnlockArt';

/** Shows the next thing that a score will unlock, and how far off it is. */
export function UnlockProgress({ score }: { score: number }): ReactNode {
  const { t } = useTranslation('personality');
  const unlock = nextUnlock(score);
  if (!unlock) return null;
  const what = t(`unlocks.${unlock.kind}`, { name: unlockName(t, unlock) });
  const text = t('unlocks.toGo', { count: unlock.points - score, what });
  return (
    <>
      <UnlockArt unlock={unlock} className="size-10" />
      <div className="grid min-w-0 grow grid-cols-1 gap-1">
        <p className="text-sm font-bold">{text}</p>
        {/* The sentence above already says what the bar shows. */}
        <div aria-hidden>
          <ProgressBar label={what} done={score} total={unlock.points} />
        </div>
      </div>
    </>
  );
}

export function NextUnlock(): ReactNode {
  const score = useUser()?.score;
  if (score === undefined || !nextUnlock(score)) return null;
  return (
    <Link to="/rewards" className="choice gap-3 p-3">
      <UnlockProgress score={score} />
    </Link>
  );
}
