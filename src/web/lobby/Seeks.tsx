import type { ReactNode } from 'react';
import { LaterPicture } from '../boards/LaterPicture';
import { useTranslation } from '../lib/i18n';
import { useSeatRequest } from '../table/use-seat-request';
import { Notice } from '../ui/Notice';
import { SteadyButton } from '../ui/SteadyButton';
import { describeSeek, useTakeSeek } from './seek';
import type { Seek } from './use-lobby';

const SHOWN = 4;

/** Players who are waiting, each one tap from a game. */
export function Seeks({ seeks, replace = false }: { seeks: Seek[]; replace?: boolean }): ReactNode {
  const { t } = useTranslation('games');
  const seatRequest = useSeatRequest({ replace });
  const play = useTakeSeek(seatRequest);

  return (
    <>
      <ul className="grid grid-cols-1 gap-2">
        {seeks.slice(0, SHOWN).map((seek, place) => {
          const { gameType, waiting } = seek;
          const { game, terms } = describeSeek(t, seek);
          return (
            <li key={place} className="flex min-h-12 items-center gap-3">
              <span className="size-11 shrink-0">
                <LaterPicture gameType={gameType} className="size-full" />
              </span>
              <p className="min-w-0 grow leading-snug">
                <span className="block font-bold">{game}</span>
                <span className="block text-sm text-muted">
                  {terms}
                  {waiting > 1 && ` · ${t('common:waiting', { count: waiting })}`}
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
