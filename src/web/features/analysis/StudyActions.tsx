import { FolderClock } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { GameType } from '../../../games/catalog';
import { rulesOf } from '../../boards';
import { useTranslation } from '../../lib/i18n';
import { ShareButton } from '../../ui/ShareButton';
import { KeptStudies } from './KeptStudies';
import { studyOfLine } from './kept-studies';
import type { KeptStudy } from './kept-studies';
import type { useStudy } from './use-study';

interface Props {
  gameType: GameType;
  opened: ReturnType<typeof useStudy>;
}

/** Shares the position, or opens another of the studies that this browser keeps. */
export function StudyActions({ gameType, opened: { study, path, open } }: Props): ReactNode {
  const { t } = useTranslation('analysis');
  const [isChoosing, setChoosing] = useState(false);

  function openStudy(other: KeptStudy): void {
    open(other);
    setChoosing(false);
  }

  return (
    <>
      <div className="flex flex-wrap gap-2 text-sm">
        <div className="flex grow *:first:grow">
          <ShareButton label={t('learn:analysis.share')} path={path} text={t('learn:analysis.shareText')}>
            <p className="text-sm text-muted">{t('learn:analysis.shareNote')}</p>
          </ShareButton>
        </div>
        <button type="button" className="btn btn-small text-sm" onClick={() => setChoosing(true)}>
          <FolderClock />
          {t('kept.title')}
        </button>
      </div>
      {isChoosing && (
        <KeptStudies
          gameType={gameType}
          currentId={study.id}
          onOpen={openStudy}
          onFresh={() => openStudy(studyOfLine(rulesOf(gameType).start(Math.random), []))}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
