import { FileInput, FileOutput, ScanSearch } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import type { ImportedGame } from '../../../games/chess/import/read-game';
import { ROOT, endOf, pathTo } from '../../../games/move-tree';
import { MOST_ANALYSED_MOVES } from '../../../protocol/constants';
import { rulesOf } from '../../boards';
import { announce } from '../../lib/announce';
import { useTranslation } from '../../lib/i18n';
import { Link } from '../../lib/router';
import { analysisPath } from '../../table/analysis-link';
import { toast } from '../../ui/toasts';
import { isBlank, newStudy } from './kept-studies';
import type * as PgnDialogs from './pgn-dialogs';
import { known } from './players';
import { useHandedOver } from './use-handed-over';
import type { OpenStudy } from './use-study';

type Wanted = { kind: 'import'; given?: { source: string | File } } | { kind: 'export' };

/** A review takes the main line, as far as the site's rules would have let the game go. */
function reviewPathOf(
  { start, tree, tags }: Pick<OpenStudy['study'], 'start' | 'tree' | 'tags'>,
  places: OpenStudy['places'],
): string | undefined {
  const ids = pathTo(tree, endOf(tree, ROOT)).slice(0, MOST_ANALYSED_MOVES);
  const firstTooLate = ids.findIndex((id) =>
    rulesOf('chess').outcome(places.get(tree[id]!.parent)!.position),
  );
  const moves = ids.slice(0, firstTooLate < 0 ? undefined : firstTooLate).map((id) => tree[id]!.move);
  if (moves.length === 0) return undefined;
  const names = ['White', 'Black'].map((side) =>
    known(tags?.[side]) ? `&${side.toLowerCase()}=${encodeURIComponent(tags![side]!)}` : '',
  );
  return analysisPath('chess', { start, moves }).replace('/analysis/', '/replay/') + names.join('');
}

/** These are the buttons that import, export and review a game of chess. */
export function ChessTools({ study, places, played, open }: OpenStudy): ReactNode {
  const { t } = useTranslation('analysis');
  const [dialog, setDialog] = useState<Wanted & { code: typeof PgnDialogs }>();
  const { start, tree, tags } = study;
  const reviewPath = useMemo(() => reviewPathOf({ start, tree, tags }, places), [start, tree, tags, places]);
  const close = (): void => setDialog(undefined);

  const show = (wanted: Wanted): void =>
    void import('./pgn-dialogs').then(
      (code) => setDialog({ ...wanted, code }),
      () => toast(t('notLoaded'), 'bad'),
    );
  useHandedOver((source) => show({ kind: 'import', given: { source } }));

  function onImported(game: ImportedGame): void {
    const imported = newStudy(
      { start: game.start, tree: game.tree, tags: game.tags },
      endOf(game.tree, ROOT),
    );
    open({ ...imported, isWorkedOn: true });
    close();
    announce(t('import.done'));
  }

  return (
    <>
      {dialog?.kind === 'import' && (
        <dialog.code.ImportDialog given={dialog.given} onImported={onImported} onClose={close} />
      )}
      {dialog?.kind === 'export' && (
        <dialog.code.ExportDialog study={study} position={played.position} onClose={close} />
      )}
      {/* With an empty board, importing is the thing to do, so a phone shows it without scrolling. */}
      <div className={`flex flex-wrap gap-2 *:flex-1 ${isBlank(study) ? 'upright:-order-1' : ''}`}>
        <button
          type="button"
          className="btn btn-small gap-1.5 px-2 text-sm"
          onClick={() => show({ kind: 'import' })}
        >
          <FileInput />
          {t('import.button')}
        </button>
        <button
          type="button"
          className="btn btn-small gap-1.5 px-2 text-sm"
          onClick={() => show({ kind: 'export' })}
        >
          <FileOutput />
          {t('export.button')}
        </button>
        {reviewPath && (
          <Link to={reviewPath} className="btn btn-small btn-primary gap-1.5 px-2 text-sm">
            <ScanSearch />
            {t('review')}
          </Link>
        )}
      </div>
    </>
  );
}
