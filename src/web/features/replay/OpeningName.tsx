import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import type { Opening } from '../../../games/chess/opening-names';
import type { ChessPosition } from '../../../games/chess/rules';
import { useLanguage } from '../../lib/i18n';

/** Names a chess game's opening, once the list of names has loaded. Its line is kept free until then. */
export function OpeningName({ start, moves }: { start: unknown; moves: readonly unknown[] }): ReactNode {
  const language = useLanguage();
  const [opening, setOpening] = useState<Opening>();
  useEffect(() => {
    import('../../../games/chess/opening-names').then(
      ({ openingOf }) => setOpening(openingOf(start as ChessPosition, moves as string[])),
      // The replay is whole without it.
      () => undefined,
    );
  }, [start, moves]);
  return (
    <p data-opening className="min-h-lh text-center text-sm font-bold text-muted">
      {opening?.[language]}
    </p>
  );
}
