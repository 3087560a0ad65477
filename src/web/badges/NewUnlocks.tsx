import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Award } from '../../protocol/room';
import { UNLOCKS } from '../../protocol/unlocks';
import { useTranslation } from '../lib/i18n';
import { useUser } from '../lib/session';
import { UnlockArt, unlockName } from './UnlockArt';
import { lookWith, useLook } from './use-look';

/** Shows what a match's points unlocked, ready to use in one tap. */
export function NewUnlocks({ award }: { award: Award }): ReactNode {
  const { t } = useTranslation('personality');
  const user = useUser();
  const { choose } = useLook();
  return UNLOCKS.filter(({ name }) => award.unlocks?.includes(name)).map((unlock) => {
    const isInUse = unlock.name === user?.avatar || unlock.name === user?.boardStyle;
    return (
      <div
        key={unlock.name}
        className="flex basis-full! items-center gap-2 rounded-2xl bg-yellow/15 px-2 py-1 leading-tight"
      >
        <UnlockArt unlock={unlock} className="celebrate size-10" />
        <p className="min-w-0 grow">
          <span className="block text-xs">{t(`unlocks.new.${unlock.kind}`)}</span>
          <span className="block text-sm font-bold roomy:text-base">{unlockName(t, unlock)}</span>
        </p>
        <button
          type="button"
          aria-disabled={isInUse}
          className="btn btn-small shrink-0 text-sm"
          onClick={() => choose(lookWith(unlock))}
        >
          {isInUse && <Check />}
          {t(isInUse ? 'unlocks.inUse' : 'unlocks.use')}
        </button>
      </div>
    );
  });
}
