import { useState } from 'react';
import type { TournamentView } from '../../protocol/http';
import { ApiError } from '../lib/api';
import { describeFailure } from '../lib/failure';
import { useTranslation } from '../lib/i18n';
import { useSender } from '../lib/use-sender';
import type { Sender } from '../lib/use-sender';

export interface Actions {
  sender: Sender;
  isBusy: boolean;
  problem: string | null;
  /** The page changes only with the server's answer. Resolves to whether it was done. */
  run: (ask: (send: Sender['send']) => Promise<TournamentView>) => Promise<boolean>;
}

export function useActions(onDone: (tournament: TournamentView) => void): Actions {
  const { t } = useTranslation('tournaments');
  const sender = useSender();
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  const run: Actions['run'] = async (ask) => {
    setBusy(true);
    setProblem(null);
    try {
      onDone(await ask(sender.send));
      return true;
    } catch (error) {
      const defaultValue = describeFailure(t, error, t('common:crash')).join(' ');
      const key = error instanceof ApiError ? (error.errors[0]?.field ?? error.code) : '';
      const isRefusedName = error instanceof ApiError && error.errors[0]?.key === 'validation.nameRefused';
      setProblem(isRefusedName ? defaultValue : t(`problems.${key}`, { defaultValue }));
      return false;
    } finally {
      setBusy(false);
    }
  };
  return { sender, isBusy, problem, run };
}
