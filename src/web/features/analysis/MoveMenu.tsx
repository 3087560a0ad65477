import { ArrowUp, ArrowUpToLine, Scissors } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { GameType } from '../../../games/catalog';
import { partsOf } from '../../../games/chess/annotations';
import { forksTo, withNotes, withPromoted } from '../../../games/move-tree';
import type { MoveTree } from '../../../games/move-tree';
import { kitOf } from '../../boards';
import { announce } from '../../lib/announce';
import { useTranslation } from '../../lib/i18n';
import { Modal } from '../../ui/Modal';
import { TextArea } from '../../ui/TextArea';
import { numberOf } from './TreeMove';
import type { OpenStudy } from './use-study';

interface Props extends Pick<OpenStudy, 'study' | 'places' | 'change'> {
  gameType: GameType;
  onDelete: () => void;
  onClose: () => void;
}

/** Offers what can be done with the move on show. Its comment is kept however the menu is closed. */
export function MoveMenu({
  gameType,
  study: { tree, at },
  places,
  change,
  onDelete,
  onClose,
}: Props): ReactNode {
  const { t } = useTranslation('analysis');
  const { parent, move, comment } = tree[at]!;
  const { words, commands } = partsOf(comment);
  const [typed, setTyped] = useState(words);
  const before = places.get(parent)!;
  const forks = forksTo(tree, at);

  function close(changed: MoveTree): void {
    const edited = [...commands, typed.trim()].join(' ').trim() || undefined;
    const final = typed === words ? changed : withNotes(changed, at, { comment: edited });
    if (final !== tree) change(final);
    onClose();
  }

  function promote(ids: number[]): void {
    close(withPromoted(tree, ids));
    announce(t(ids.length === forks.length ? 'tree.madeMain' : 'tree.promoted'));
  }

  const { number } = numberOf(gameType, before);
  return (
    <Modal
      title={t('tree.move', { number, move: kitOf(gameType).sayMove(t, move, before.position) })}
      onClose={() => close(tree)}
    >
      <div className="grid grid-cols-1 gap-3">
        {forks.length > 0 && (
          <button type="button" className="btn" onClick={() => promote(forks)}>
            <ArrowUpToLine />
            {t('tree.makeMain')}
          </button>
        )}
        {forks.length > 1 && (
          <button type="button" className="btn" onClick={() => promote(forks.slice(-1))}>
            <ArrowUp />
            {t('tree.promote')}
          </button>
        )}
        <button
          type="button"
          className="btn text-bad"
          onClick={() => {
            onDelete();
            onClose();
          }}
        >
          <Scissors />
          {t('tree.delete')}
        </button>
        <TextArea
          label={t('tree.comment')}
          hint={t('tree.commentHint')}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <button type="button" className="btn btn-primary" onClick={() => close(tree)}>
          {t('tree.done')}
        </button>
      </div>
    </Modal>
  );
}
