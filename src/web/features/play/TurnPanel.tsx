import { Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { games } from '../../../games';
import type { GameType } from '../../../games';
import { kits } from '../../boards';
import { isMuted, toggleMute } from '../../lib/sound';
import { useStore } from '../../lib/store';
import { Spinner } from '../../ui/Loading';

interface Props {
  gameType: GameType;
  title: string;
  text?: ReactNode;
  isBusy?: boolean;
  moves: readonly unknown[];
  /** Whether it is rated, and its clock. */
  terms?: string;
  extra?: ReactNode;
  talk?: ReactNode;
  /** Buttons, beside the one for sound. */
  children: ReactNode;
}

export function MoveList({ gameType, moves }: Pick<Props, 'gameType' | 'moves'>): ReactNode {
  const { t } = useTranslation('games');
  const kit = kits[gameType];
  if (moves.length === 0) return null;
  return (
    <ol dir="ltr" aria-label={t('moves')} className="hidden grid-cols-7 gap-1 wide:roomy:grid">
      {moves.map((move, ply) => (
        <li
          key={ply}
          className="flex items-center justify-center gap-1 rounded-md bg-sunken font-sans text-sm leading-6 font-bold"
        >
          <kit.Piece color={games[gameType].colors[ply % 2] ?? ''} className="size-3" />
          {kit.nameMove(move)}
        </li>
      ))}
    </ol>
  );
}

/** Whose turn it is, and what else can be done while the game goes on. */
export function TurnPanel({
  gameType,
  title,
  text,
  isBusy = false,
  moves,
  terms,
  extra,
  talk,
  children,
}: Props): ReactNode {
  const { t } = useTranslation('games');
  const muted = useStore(isMuted);
  return (
    <section className="card flex flex-col gap-3 rounded-2xl p-3 sm:p-4 wide:roomy:p-5">
      <div>
        <h2 className="flex items-center gap-2.5 text-xl roomy:text-3xl">
          {isBusy && <Spinner className="size-5 text-brand" />}
          <span className="line-clamp-2 min-w-0">{title}</span>
        </h2>
        <p className="mt-0.5 min-h-[1lh] text-sm text-muted roomy:mt-1.5 roomy:text-base">{text}</p>
      </div>
      {extra}
      <MoveList gameType={gameType} moves={moves} />
      <p className="mt-auto text-xs text-muted empty:-mb-3">{terms}</p>
      {talk}
      <div className="flex flex-wrap gap-2 text-sm *:not-last:grow">
        {children}
        <button
          type="button"
          aria-label={t('mute')}
          aria-pressed={muted}
          className="btn btn-icon"
          onClick={toggleMute}
        >
          {muted ? <VolumeX /> : <Volume2 />}
        </button>
      </div>
    </section>
  );
}
