import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { GamePicture } from '../boards/GamePicture';
import { searchOf } from '../lib/choices';
import { optionTexts, searchText } from '../table/match-text';
import { useSeatRequest } from '../table/use-seat-request';
import { Notice } from '../ui/Notice';
import { SteadyButton } from '../ui/SteadyButton';
import { toast } from '../ui/toasts';
import type { Seek } from './use-lobby';

const SHOWN = 4;

/** Players who are waiting, each one tap from a game. */
export function Seeks({ seeks, replace = false }: { seeks: Seek[]; replace?: boolean }): ReactNode {
  const { t } = useTranslation('games');
  const seatRequest = useSeatRequest({ replace });

  async function play(seek: Seek): Promise<void> {
    const state = await seatRequest.take('join-random', searchOf(seek));
    if (state?.status === 'waiting') toast(t('lobby.missed'), 'info');
    if (state) seatRequest.open(state);
  }

  return (
    <>
      <ul className="grid grid-cols-1 gap-2">
        {seeks.slice(0, SHOWN).map((seek, place) => {
          const { gameType, options, clock, rated, waiting } = seek;
          const [game, terms] = [
            t(`common:gameNames.${gameType}`, { context: options?.language }),
            [...optionTexts(t, options), searchText(t, clock, rated)].join(' · '),
          ];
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
                onClick={() => void play(seek)}
              >
                {t('lobby.play')}
              </SteadyButton>
            </li>
          );
        })}
      </ul>
      {seatRequest.problem && <Notice tone="bad">{seatRequest.problem}</Notice>}
    </>
  );
}
