import { useEffect, useEffectEvent, useRef } from 'react';
import type { ClipboardEvent, ReactNode } from 'react';
import type { ImportedGame, MoveProblem } from '../../../games/chess/import/read-game';
import { MOST_TREE_MOVES } from '../../../games/move-tree';
import type { TFunction } from '../../../protocol/strings';
import { useTranslation } from '../../lib/i18n';
import { Spinner } from '../../ui/Loading';
import { Modal, ModalActions } from '../../ui/Modal';
import { Notice } from '../../ui/Notice';
import { TextArea } from '../../ui/TextArea';
import { GameChoice } from './GameChoice';
import { LONGEST_EDITABLE, useImport } from './use-import';

const leftToRight = (text = ''): string => `\u2066${text}\u2069`;

function sayProblem(t: TFunction, { kind, number, side, text, isInSideLine }: MoveProblem): string {
  const move = t(`import.${side === 0 ? 'white' : 'black'}${isInSideLine ? 'Side' : ''}Move`, { number });
  return t(`import.problems.${kind}`, { move, text: leftToRight(text), most: MOST_TREE_MOVES });
}

interface Props {
  /** This was pasted or dropped on the page, and is read at once. */
  given?: { source: string | File };
  onImported: (game: ImportedGame) => void;
  onClose: () => void;
}

export function ImportDialog({ given, onImported, onClose }: Props): ReactNode {
  const { t } = useTranslation('analysis');
  const picker = useRef<HTMLInputElement>(null);
  const { text, isBusy, games, refusal, flawed, edit, read, choose } = useImport(onImported);
  const readGiven = useEffectEvent(() => given && read(given.source));
  useEffect(() => readGiven(), [given]);

  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData.files[0] ?? event.clipboardData.getData('text');
    if (typeof pasted === 'string' && pasted.length <= LONGEST_EDITABLE) return;
    event.preventDefault();
    read(pasted);
  }

  return (
    <Modal title={t('import.title')} onClose={onClose}>
      <div className="grid grid-cols-1 gap-3" aria-busy={isBusy}>
        {refusal && (
          <Notice tone="bad">
            <span className="wrap-anywhere">
              {t(`import.problems.${refusal.kind}`, { text: leftToRight(refusal.text) })}
            </span>
          </Notice>
        )}
        {flawed && (
          <Notice
            tone="bad"
            action={
              <button type="button" className="btn btn-small text-sm" onClick={() => onImported(flawed)}>
                {t('import.openAnyway')}
              </button>
            }
          >
            <span className="wrap-anywhere">{sayProblem(t, flawed.problem!)}</span>{' '}
            {flawed.problem!.kind !== 'tooLong' && t('import.restKept')}
          </Notice>
        )}
        {games ? (
          <GameChoice games={games} onChoose={choose} />
        ) : (
          <TextArea
            label={t('import.label')}
            hint={t('import.hint')}
            rows={5}
            dir="ltr"
            placeholder="1. e4 e5 2. Nf3"
            autoCapitalize="off"
            autoCorrect="off"
            spellCheck={false}
            value={text}
            onChange={({ target }) => edit(target.value)}
            onPaste={onPaste}
          />
        )}
        {/* It has no `accept`, because phones do not know the type of a PGN file and would grey it out. */}
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) read(target.files[0]);
            target.value = '';
          }}
        />
        <ModalActions>
          <button type="button" className="btn" onClick={onClose}>
            {t('common:cancel')}
          </button>
          {games ? (
            <button type="button" className="btn" onClick={() => edit(text)}>
              {t('import.back')}
            </button>
          ) : (
            <>
              <button type="button" className="btn" onClick={() => picker.current!.click()}>
                {t('import.file')}
              </button>
              <button type="button" className="btn btn-primary" onClick={() => read(text)}>
                {isBusy && <Spinner />}
                {t('import.submit')}
              </button>
            </>
          )}
        </ModalActions>
      </div>
    </Modal>
  );
}
