import { Suspense } from 'react';
import type { ReactNode, Ref } from 'react';
import type { GameType } from '../../../games/catalog';
import { useTranslation } from '../../lib/i18n';
import { lazyExtra } from '../../lib/lazy-extra';
import { TreeView } from './TreeView';
import { sayPlayers } from './players';
import type { useStudy } from './use-study';

const Opening = lazyExtra(() => import('./Opening'));

interface Props {
  gameType: GameType;
  opened: ReturnType<typeof useStudy>;
  /** This says whose turn it is, or how the game ended. */
  status: string;
  heading: Ref<HTMLHeadingElement>;
  onMenu: () => void;
  onDelete: () => void;
}

/** Shows the tree of moves, under the players and the opening. */
export function MovesCard({ gameType, opened, status, heading, onMenu, onDelete }: Props): ReactNode {
  const { t } = useTranslation('analysis');
  const { study, places, played, goTo } = opened;
  const players = sayPlayers(t, study.tags?.White, study.tags?.Black);
  return (
    <section className="card flex grow flex-col rounded-2xl">
      <div className="mb-1 flex flex-wrap items-baseline justify-between gap-x-3 border-b border-line px-3 py-2">
        <h2 ref={heading} tabIndex={-1} className="text-base outline-none">
          {status}
        </h2>
        {players && <p className="order-1 w-full text-sm wrap-anywhere">{players}</p>}
        {gameType === 'chess' && (
          <p data-opening className="text-sm text-muted">
            <Suspense>
              <Opening played={played} />
            </Suspense>
          </p>
        )}
      </div>
      <TreeView
        gameType={gameType}
        study={study}
        places={places}
        goTo={goTo}
        onMenu={(id) => {
          goTo(id);
          onMenu();
        }}
        onDelete={onDelete}
      />
    </section>
  );
}
