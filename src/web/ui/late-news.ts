import { useIsStillHere } from '../lib/page-visit';
import { showDialog } from './dialogs';
import type { DialogRequest } from './dialogs';
import { toast } from './toasts';

/** A late toast stays longer than usual, because the player is not expecting it. */
const TIME_TO_READ = 7000;

interface News {
  /** Shows a dialog, or a toast if the player has left the page, because a dialog could block a timed game. */
  tell: (news: DialogRequest) => void;
  /** Shows good news in a toast, but only if the player has left the page that would have shown it. */
  tellIfGone: (text: string) => void;
}

/**
 * Reports the outcome of a page's request, wherever the player is by then. A late failure starts with
 * `subject`.
 */
export function useNews(subject: string): News {
  const isStillHere = useIsStillHere();
  return {
    tell(news) {
      if (isStillHere()) void showDialog(news);
      else toast(`${subject}: ${news.text ?? news.bullets?.join(' ')}`, news.tone, TIME_TO_READ);
    },
    tellIfGone(text) {
      if (!isStillHere()) toast(text, 'good', TIME_TO_READ);
    },
  };
}
