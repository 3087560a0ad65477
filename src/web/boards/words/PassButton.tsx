import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/i18n';
import { SharedDialog } from '../../ui/SharedDialog';
import { SteadyButton } from '../../ui/SteadyButton';

interface Props {
  /** This is the turn that would be given up, or null while the board is locked. */
  turn: number | null;
  onPass: () => void;
}

/** The button owns its confirmation dialog, so that the dialog closes if the turn ends some other way. */
export function PassButton({ turn, onPass }: Props): ReactNode {
  const { t } = useTranslation('wordsBoard');
  const [askedIn, setAskedIn] = useState<number | null>(null);
  if (askedIn !== null && askedIn !== turn) setAskedIn(null);

  function onAnswer(answer: string | null): void {
    setAskedIn(null);
    if (answer !== null) onPass();
  }

  return (
    <>
      <SteadyButton
        meaning={String(turn)}
        aria-disabled={turn === null}
        className="btn btn-small px-3 low:grow low:basis-0 low:px-1"
        onClick={() => setAskedIn(turn)}
      >
        {t('pass')}
      </SteadyButton>
      {askedIn !== null && (
        <SharedDialog
          tone="info"
          isDangerous
          title={t('passing.title')}
          text={t('passing.text')}
          confirm={t('pass')}
          close={onAnswer}
        />
      )}
    </>
  );
}
