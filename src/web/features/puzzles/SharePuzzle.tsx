import type { ReactNode } from 'react';
import type { SeriesKind } from '../../../games/game';
import type { PuzzleState } from '../../../protocol/http';
import { KitPicture } from '../../boards/KitArt';
import { describeFailure } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { useSender } from '../../lib/use-sender';
import { ShareButton } from '../../ui/ShareButton';
import { toast } from '../../ui/toasts';

export function SharePuzzle({
  kind,
  puzzle: { id, gameType, start },
}: {
  kind: SeriesKind;
  puzzle: PuzzleState;
}): ReactNode {
  const { t } = useTranslation('puzzles');
  const { send } = useSender();
  const share = (): Promise<boolean> =>
    send('POST /puzzles/:kind/share', { params: { kind }, query: { gameType }, body: { id } }).then(
      () => true,
      (error: unknown) => (toast(describeFailure(t, error, t('common:crash')).join(' '), 'bad'), false),
    );
  return (
    <ShareButton
      label={t('common:share.sheet')}
      path={`/puzzle/${id}`}
      text={t('shared.text')}
      prepare={share}
    >
      <KitPicture gameType={gameType} position={start} className="mx-auto w-44" />
      <p className="text-sm text-muted">{t('shared.note')}</p>
    </ShareButton>
  );
}
