import { X } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { GameType } from '../../../games/catalog';
import { idsOf, mainLineOf } from '../../../games/move-tree';
import { positionsOf } from '../../../games/moves';
import { kitOf } from '../../boards';
import { useTranslation } from '../../lib/i18n';
import { confirmAction } from '../../ui/dialogs';
import { Modal } from '../../ui/Modal';
import { forgetStudy, isBlank, keptStudies } from './kept-studies';
import type { KeptStudy } from './kept-studies';
import { sayPlayers } from './players';

const FIRST_MOVES = 6;

function Summary({
  gameType,
  study: { start, tree, tags },
}: {
  gameType: GameType;
  study: KeptStudy;
}): ReactNode {
  const { t } = useTranslation('analysis');
  const kit = kitOf(gameType);
  const moves = mainLineOf(tree).slice(0, FIRST_MOVES);
  const positions = positionsOf(kit.rules, start, moves);
  return (
    <>
      <span className="font-bold wrap-anywhere">{sayPlayers(t, tags?.White, tags?.Black)}</span>
      <span dir="ltr" className="flex flex-wrap gap-x-2 font-sans">
        {moves.map((move, ply) => (
          <span key={ply} className="flex items-center">
            {kit.nameMove(move, positions[ply])}
          </span>
        ))}
      </span>
      <span className="text-sm text-muted">{t('kept.moves', { moves: idsOf(tree).length - 1 })}</span>
    </>
  );
}

interface Props {
  gameType: GameType;
  currentId: string;
  onOpen: (study: KeptStudy) => void;
  onFresh: () => void;
  onClose: () => void;
}

export function KeptStudies({ gameType, currentId, onOpen, onFresh, onClose }: Props): ReactNode {
  const { t } = useTranslation('analysis');
  const others = (): KeptStudy[] =>
    keptStudies(gameType).filter((each) => each.id !== currentId && !isBlank(each));
  const [studies, setStudies] = useState(others);

  async function forget(id: string): Promise<void> {
    const question = { title: t('kept.forgetTitle'), confirm: t('kept.forget') };
    if (!(await confirmAction({ ...question, tone: 'bad', isDangerous: true }))) return;
    forgetStudy(gameType, id);
    setStudies(others());
  }

  return (
    <Modal title={t('kept.title')} onClose={onClose}>
      <div className="grid grid-cols-1 gap-3">
        <button type="button" className="btn btn-primary" onClick={onFresh}>
          {t('learn:analysis.restart')}
        </button>
        <p className="text-sm text-muted">{t('kept.note')}</p>
        <ul className="grid grid-cols-1 gap-2 empty:hidden">
          {studies.map((study) => (
            <li key={study.id} className="flex items-center gap-2">
              <button
                type="button"
                className="flex min-h-11 min-w-0 grow flex-col items-start rounded-xl bg-sunken px-3 py-2 text-start"
                onClick={() => onOpen(study)}
              >
                <Summary gameType={gameType} study={study} />
              </button>
              <button
                type="button"
                aria-label={t('kept.forget')}
                title={t('kept.forget')}
                className="btn btn-icon"
                onClick={() => void forget(study.id)}
              >
                <X />
              </button>
            </li>
          ))}
        </ul>
        <button type="button" className="btn" onClick={onClose}>
          {t('common:close')}
        </button>
      </div>
    </Modal>
  );
}
