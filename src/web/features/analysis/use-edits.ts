import { useState } from 'react';
import type { GameType } from '../../../games/catalog';
import { MOST_TREE_MOVES, ROOT, replyTo, withLine, withoutBranch } from '../../../games/move-tree';
import type { MoveTree } from '../../../games/move-tree';
import { findLegalMove } from '../../../games/moves';
import { rulesOf } from '../../boards';
import { useTranslation } from '../../lib/i18n';
import { toast } from '../../ui/toasts';
import type { useStudy } from './use-study';

interface Edits {
  play: (move: unknown) => void;
  deleteMove: () => void;
  /** This is given from a deletion until the tree next changes. */
  undoDelete?: () => void;
}

/** Adds moves to a study's tree and deletes them from it, at the move that is on the board. */
export function useEdits(gameType: GameType, opened: ReturnType<typeof useStudy>): Edits {
  const { t } = useTranslation('analysis');
  const { study, places, played, goTo, change } = opened;
  const { tree, at } = study;
  const [deleted, setDeleted] = useState<{ before: MoveTree; at: number; after: MoveTree }>();

  function play(wanted: unknown): void {
    const move = findLegalMove(rulesOf(gameType), played.position, wanted);
    if (move === undefined) return;
    const known = replyTo(tree, at, move);
    if (known !== undefined) return goTo(known);
    if (places.size > MOST_TREE_MOVES) return toast(t('tree.full', { most: MOST_TREE_MOVES }), 'bad');
    const grown = withLine(tree, at, [move]);
    change(grown.tree, grown.end);
  }

  function deleteMove(): void {
    if (at === ROOT) return;
    const after = withoutBranch(tree, at);
    setDeleted({ before: tree, at, after });
    change(after, tree[at]!.parent);
  }

  const undoDelete = deleted?.after === tree ? () => change(deleted.before, deleted.at) : undefined;
  return { play, deleteMove, undoDelete };
}
