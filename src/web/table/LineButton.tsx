import { CirclePlay, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';
import { Spinner } from '../ui/Loading';
import type { Line } from './use-line';

/** One button both ways, so that it keeps the focus. */
export function LineButton({ line, onShow }: { line: Line; onShow: () => void }): ReactNode {
  const { t } = useTranslation('games');
  return (
    <button
      type="button"
      className="btn btn-small text-sm"
      onClick={() => {
        // On a short screen it is below the board.
        window.scrollTo(0, 0);
        (line.isOn ? line.stop : onShow)();
      }}
    >
      {line.isLoading ? <Spinner /> : line.isOn ? <Undo2 /> : <CirclePlay />}
      {t(line.isOn ? 'line.stop' : 'line.show')}
    </button>
  );
}
