import { Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { catalog } from '../../games/catalog';
import type { GameType } from '../../games/catalog';
import { CHANCE, colorOf } from '../../games/game';
import type { Played } from '../../games/moves';
import { KitPiece } from '../boards/KitArt';
import { kitOf } from '../boards';
import { useTranslation } from '../lib/i18n';
import { isMuted, toggleMute } from '../lib/sound';
import { useStore } from '../lib/store';
import { TurnStatus } from './TurnStatus';

interface Props {
  gameType: GameType;
  title: string;
  text?: ReactNode;
  /** Whether the text needs an answer or costs time, so that it must stand out and stay in view. */
  isUrgent?: boolean;
  isBusy?: boolean;
  played: Played;
  /** Whether it is rated, and its clock. */
  terms?: string;
  /** Buttons that answer the text, in place of the one for the rules. */
  answers?: ReactNode;
  extra?: ReactNode;
  talk?: ReactNode;
  /** Buttons, beside the one for sound. */
  children: ReactNode;
}

/** The panel has room for this many of the latest moves. */
const LISTED = 42;

function MoveList({
  gameType,
  played: { position, moves, movers },
}: Pick<Props, 'gameType' | 'played'>): ReactNode {
  const { t } = useTranslation('games');
  const kit = kitOf(gameType);
  if (kit.MoveList) return <kit.MoveList {...{ position, moves, movers }} />;
  if (moves.length === 0 || kit.moveNumber) return null;
  const first = Math.max(0, moves.length - LISTED);
  return (
    <ol
      dir="ltr"
      start={first + 1}
      aria-label={t('moves')}
      className="hidden grid-cols-7 gap-1 wide:roomy:grid"
    >
      {movers.slice(first).map((mover, index) => (
        <li
          key={first + index}
          className="flex items-center justify-center gap-1 rounded-md bg-sunken font-sans text-sm leading-6 font-bold"
        >
          {mover !== CHANCE && (
            <KitPiece
              gameType={gameType}
              color={colorOf(catalog[gameType], mover)}
              className="size-3 shrink-0"
            />
          )}
          {kit.nameMove(moves[first + index], undefined)}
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
  isUrgent = false,
  isBusy = false,
  played,
  terms,
  answers,
  extra,
  talk,
  children,
}: Props): ReactNode {
  const { t } = useTranslation('games');
  const muted = useStore(isMuted);
  return (
    <section className="turn-panel">
      <TurnStatus {...{ gameType, title, text, isUrgent, isBusy, answers }} />
      <div className="turn-tools">
        {extra}
        <MoveList gameType={gameType} played={played} />
        <p className="mt-auto text-xs text-muted empty:-mb-3">{terms}</p>
        {talk}
        <div
          data-actions
          className="flex flex-wrap justify-end gap-1.5 text-sm *:not-last:grow low:gap-1 [&>.btn-small]:px-2 low:[&>.btn-small]:px-1"
        >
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
      </div>
    </section>
  );
}
