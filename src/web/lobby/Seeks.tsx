import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { GamePicture } from '../boards/GamePicture';
import { usualSearch } from '../lib/choices';
import { searchText } from '../table/match-words';
import { useSeating } from '../table/seating';
import { Notice } from '../ui/Notice';
import { SteadyButton } from '../ui/SteadyButton';
import type { Seek } from './use-lobby';

const SHOWN = 4;

/** Players who are waiting, each one tap from a game. */
export function Seeks({ seeks, replace = false }: { seeks: Seek[]; replace?: boolean }): ReactNode {
  const { t } = useTranslation('games');
  const seating = useSeating({ replace });
  return (
    <>
      <ul className="grid grid-cols-1 gap-2">
        {seeks.slice(0, SHOWN).map(({ gameType, clock, rated, waiting }, place) => {
          const [game, terms] = [t(`common:gameNames.${gameType}`), searchText(t, clock, rated)];
          return (
            <li key={place} className="flex min-h-12 items-center gap-3">
              <GamePicture gameType={gameType} className="aspect-square w-11 shrink-0" />
              <p className="min-w-0 grow leading-snug">
                <span className="block font-bold">{game}</span>
                <span className="block text-sm text-muted">
                  {terms}
                  {waiting > 1 && ` · ${t('lobby.waiting', { count: waiting })}`}
                </span>
              </p>
              <SteadyButton
                meaning={game + terms}
                aria-label={`${t('lobby.play')}: ${game}, ${terms}`}
                className="btn btn-primary btn-small"
                onClick={() => void seating.enter('join-random', { ...usualSearch(gameType), clock })}
              >
                {t('lobby.play')}
              </SteadyButton>
            </li>
          );
        })}
      </ul>
      {seating.problem && <Notice tone="bad">{seating.problem}</Notice>}
    </>
  );
}
