import { Copy, Download } from 'lucide-react';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { withUsualTags, writeTreePgn } from '../../../games/chess/pgn';
import type { ChessPosition } from '../../../games/chess/rules';
import type { MoveTree } from '../../../games/move-tree';
import { useTranslation } from '../../lib/i18n';
import { saveFile } from '../../lib/save-file';
import { CopyButton } from '../../ui/CopyButton';
import { Modal } from '../../ui/Modal';
import type { Contents } from './kept-studies';

interface Props {
  study: Contents;
  position: unknown;
  onClose: () => void;
}

export function ExportDialog({ study: { start, tree, tags }, position, onClose }: Props): ReactNode {
  const { t } = useTranslation('analysis');
  const pgn = useMemo(
    () => writeTreePgn(withUsualTags(tags ?? {}), (start as ChessPosition).fen, tree as MoveTree<string>),
    [start, tree, tags],
  );
  const save = (): void => saveFile('analysis.pgn', new Blob([pgn], { type: 'application/x-chess-pgn' }));
  return (
    <Modal title={t('export.title')} onClose={onClose}>
      <div className="grid grid-cols-2 gap-3">
        <p className="col-span-2 text-sm text-muted">{t('export.note')}</p>
        <button type="button" className="btn btn-primary col-span-2" onClick={save}>
          <Download />
          {t('export.save')}
        </button>
        <CopyButton text={pgn} label={t('export.copyPgn')} Icon={Copy} />
        <CopyButton text={(position as ChessPosition).fen} label={t('export.copyFen')} Icon={Copy} />
        <button type="button" className="btn col-span-2" onClick={onClose}>
          {t('common:close')}
        </button>
      </div>
    </Modal>
  );
}
