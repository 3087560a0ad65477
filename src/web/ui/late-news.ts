import { useIsStillHere } from '../lib/page-visit';
import { showDialog } from './dialogs';
import type { DialogRequest } from './dialogs';
import { toast } from './toasts';

/** Nobody is looking out for it. */
const TIME_TO_READ = 7000;

interface News {
  /** In a dialog, or in a toast if the page has been left: a dialog could block a game that is on the clock. */
  tell: (news: DialogRequest) => void;
  /** For good news that the page would have shown itself. */
  tellIfGone: (text: string) => void;
}

/** The outcome of a page's request, wherever the player is by then. A late failure is headed by its `subject`. */
export function useNews(subject: string): News {
  const isStillHere = useIsStillHere();
  return {
    tell(news) {
      if (isStillHere()) void showDialog(news);
      else toast(`${subject}: ${news.text ?? news.bullets?.join(' ')}`, news.tone, TIME_TO_READ);
    },
    tellIfGone: (text) => void (isStillHere() || toast(text, 'good', TIME_TO_READ)),
  };
}
