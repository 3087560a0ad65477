import { memo } from 'react';
import type { ReactNode } from 'react';
import type { GameType } from '../../../games/catalog';
import { partsOf, signOf } from '../../../games/chess/annotations';
import type { TreeNode } from '../../../games/move-tree';
import { kitOf } from '../../boards';
import { useTranslation } from '../../lib/i18n';
import type { Place } from './positions';

/** The whole of a longer comment is still kept and exported. */
const LONGEST_COMMENT = 4000;

export function Comment({ text }: { text?: string }): ReactNode {
  const { words } = partsOf(text);
  if (!words) return null;
  return (
    <p dir="auto" className="w-full px-1.5 pb-1 text-sm font-normal wrap-anywhere text-muted">
      {words.length > LONGEST_COMMENT ? `${words.slice(0, LONGEST_COMMENT)}…` : words}
    </p>
  );
}

/** A game with no scoresheet of its own is numbered as chess is. */
export function numberOf(
  gameType: GameType,
  { position, ply }: Place,
): { number: number; isSecond: boolean } {
  const kit = kitOf(gameType);
  return kit.moveNumber
    ? { number: kit.moveNumber(position), isSecond: kit.rules.turn(position) === 1 }
    : { number: (ply >> 1) + 1, isSecond: ply % 2 === 1 };
}

interface Props {
  gameType: GameType;
  id: number;
  node: TreeNode;
  before: Place;
  /** The second player's move shows its number only where it does not directly follow the first's. */
  isAfterBreak: boolean;
  isCurrent: boolean;
  isTabStop: boolean;
  isInSideLine: boolean;
}

/** The tree handles this button's events, so that a step redraws only two moves. */
export const TreeMove = memo(function TreeMove(props: Props): ReactNode {
  const { gameType, id, node, before, isAfterBreak, isCurrent, isTabStop, isInSideLine } = props;
  const { t } = useTranslation('analysis');
  const kit = kitOf(gameType);
  const { number, isSecond } = numberOf(gameType, before);
  const move = kit.sayMove(t, node.move, before.position);
  return (
    <>
      <Comment text={node.preface} />
      <button
        type="button"
        data-node={id}
        tabIndex={isTabStop ? 0 : -1}
        aria-current={isCurrent}
        aria-label={t(isInSideLine ? 'tree.sideMove' : 'tree.move', { number, move })}
        className="flex h-11 min-w-11 items-center justify-center rounded-lg px-1.5 -outline-offset-3 select-none hover:bg-sunken aria-[current=true]:bg-brand/15 wide:roomy:pointer-fine:h-7 wide:roomy:pointer-fine:min-w-7"
      >
        {(!isSecond || isAfterBreak) && (
          <span className="me-1 text-xs font-normal text-muted">
            {number}
            {isSecond ? '…' : '.'}
          </span>
        )}
        {kit.nameMove(node.move, before.position)}
        {node.nags && <span className="text-brand">{node.nags.map(signOf).join(' ')}</span>}
      </button>
      <Comment text={node.comment} />
    </>
  );
});
