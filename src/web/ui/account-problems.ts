import type { TFunction } from '../../protocol/strings';
import { isApiError } from '../lib/api';
import { describeFailure } from '../lib/failure';
import { showDialog } from './dialogs';
import type { DialogRequest } from './dialogs';

/** Lists the broken rules in a dialog, and returns whether there were any. */
export function showProblems(t: TFunction, keys: string[]): boolean {
  const bullets = keys.map((key) => t(`registration:${key}`));
  if (keys.length > 0) void showDialog({ tone: 'bad', title: t('registration:validationTitle'), bullets });
  return keys.length > 0;
}

export function failureNews(t: TFunction, error: unknown, title: string, fallback: string): DialogRequest {
  const lines = describeFailure(t, error, fallback);
  const words = lines.length > 1 ? { bullets: lines } : { text: lines[0] };
  // `title` says that the request failed, which is not known when no answer came.
  return isApiError(error, 'UNCONFIRMED')
    ? { tone: 'info', title: t('common:unconfirmed.title'), ...words }
    : { tone: 'bad', title, ...words };
}
