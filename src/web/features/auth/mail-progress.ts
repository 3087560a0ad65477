// Asking for a link only puts the mail in the outbox. These functions ask the server whether it has been
// sent.
import { useEffect, useState } from 'react';
import { SECOND } from '../../../protocol/constants';
import type { CallInput } from '../../../protocol/http';
import type { MailProgress } from '../../../protocol/http/accounts';
import { call } from '../../lib/api';

type Question = CallInput<'POST /auth/mail-progress'>['body'];

const FIRST_PAUSES = [0.3, 0.7, 1, 2].map((seconds) => seconds * SECOND);
const LATER_PAUSE = 6 * SECOND;

const ask = (body: Question): Promise<MailProgress> =>
  call('POST /auth/mail-progress', { body }).then(
    ({ progress }) => progress,
    () => 'pending',
  );

/** Waits a few seconds for the mail server, and no longer. */
export async function firstProgress(question: Question): Promise<MailProgress> {
  for (const pause of FIRST_PAUSES) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    const progress = await ask(question);
    if (progress !== 'pending') return progress;
  }
  return 'pending';
}

/**
 * Follows a mail's progress for as long as it may still be sent. A new `round` means another mail, and null
 * means none.
 */
export function useMailProgress({ email, requestId }: Question, round: number | null): MailProgress {
  const [known, setKnown] = useState<{ round: number; progress: MailProgress }>();
  useEffect(() => {
    if (round === null) return;
    let timer: number | undefined;
    let isWanted = true;
    const follow = async (asked: number): Promise<void> => {
      const progress = await ask({ email, requestId });
      if (!isWanted) return;
      setKnown({ round, progress });
      if (progress === 'pending' || progress === 'delayed')
        timer = window.setTimeout(() => void follow(asked + 1), FIRST_PAUSES[asked] ?? LATER_PAUSE);
    };
    void follow(0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [email, requestId, round]);
  return known?.round === round ? known.progress : 'pending';
}
