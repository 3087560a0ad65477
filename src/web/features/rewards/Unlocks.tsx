import { Check, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { DEFAULT_GAME } from '../../../games/catalog';
import type { Profile } from '../../../protocol/http';
import { UNLOCKS, nextUnlock } from '../../../protocol/unlocks';
import { UnlockProgress } from '../../badges/NextUnlock';
import { UnlockArt, unlockName } from '../../badges/UnlockArt';
import { lookWith, useLook } from '../../badges/use-look';
import { GamePicture } from '../../boards/GamePicture';
import { useTranslation } from '../../lib/i18n';

const ART = 'size-12 sm:size-20';
const TILES =
  'grid grid-cols-[repeat(auto-fill,minmax(5.5rem,1fr))] gap-2 sm:grid-cols-4 sm:gap-3 lg:grid-cols-7';

interface TileProps {
  name: string;
  /** The score that it takes, if the player has yet to reach it. */
  lockedUntil?: number;
  isInUse: boolean;
  onUse: () => void;
  children: ReactNode;
}

function Tile({ name, lockedUntil, isInUse, onUse, children }: TileProps): ReactNode {
  const { t } = useTranslation('personality');
  const isLocked = lockedUntil !== undefined;
  return (
    <button
      type="button"
      disabled={isLocked}
      aria-pressed={isLocked ? undefined : isInUse}
      className="choice flex-col gap-1 px-1 py-2 text-center text-sm font-bold disabled:border-line disabled:bg-sunken aria-pressed:border-brand aria-pressed:bg-brand/10 sm:py-4"
      onClick={onUse}
    >
      {children}
      {name}
      <span
        className={`flex items-center gap-0.5 text-xs *:size-3 ${isLocked ? 'text-muted' : 'text-brand'}`}
      >
        {isLocked ? <Lock /> : isInUse && <Check />}
        {isLocked ? t('common:points', { count: lockedUntil }) : t(isInUse ? 'unlocks.inUse' : 'unlocks.use')}
      </span>
    </button>
  );
}

export function Unlocks({ profile: { score, avatar, boardStyle } }: { profile: Profile }): ReactNode {
  const { t } = useTranslation('personality');
  const { choose, isSaving } = useLook();
  const tilesOf = (kind: 'avatar' | 'board'): ReactNode =>
    UNLOCKS.filter((unlock) => unlock.kind === kind).map((unlock) => (
      <Tile
        key={unlock.name}
        name={unlockName(t, unlock)}
        lockedUntil={unlock.points > score ? unlock.points : undefined}
        isInUse={unlock.name === avatar || unlock.name === boardStyle}
        onUse={() => choose(lookWith(unlock))}
      >
        <UnlockArt unlock={unlock} className={ART} />
      </Tile>
    ));
  return (
    <div aria-busy={isSaving} className="grid grid-cols-1 gap-5">
      {nextUnlock(score) && (
        <div className="flex items-center gap-3 rounded-2xl bg-yellow/15 p-3">
          <UnlockProgress score={score} />
        </div>
      )}
      <section>
        <h2 className="mb-3 text-2xl">{t('unlocks.avatars')}</h2>
        <div className={TILES}>{tilesOf('avatar')}</div>
      </section>
      <section>
        <h2 className="mb-3 text-2xl">{t('unlocks.boards')}</h2>
        <div className={TILES}>
          <Tile
            name={t('boardStyles.classic')}
            isInUse={!boardStyle}
            onUse={() => choose({ boardStyle: null })}
          >
            <GamePicture gameType={DEFAULT_GAME} className={ART} />
          </Tile>
          {tilesOf('board')}
        </div>
      </section>
    </div>
  );
}
