import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/i18n';
import { Notice } from '../../ui/Notice';

interface Props {
  isCutShort?: boolean;
  isTooLarge?: boolean;
  undoDelete?: () => void;
}

/** Says what has been left out of a study: the end of its link, the saved copy, or a deleted line. */
export function StudyNotices({ isCutShort, isTooLarge, undoDelete }: Props): ReactNode {
  const { t } = useTranslation('analysis');
  const undo = (
    <button type="button" className="btn btn-small text-sm" onClick={undoDelete}>
      {t('tree.undo')}
    </button>
  );
  return (
    <>
      {isCutShort && <Notice tone="info">{t('learn:analysis.cutShort')}</Notice>}
      {isTooLarge && <Notice tone="info">{t('kept.tooLarge')}</Notice>}
      {undoDelete && (
        <Notice tone="info" action={undo}>
          {t('tree.deleted')}
        </Notice>
      )}
    </>
  );
}
