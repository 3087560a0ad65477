import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { catalog } from '../../../games/catalog';
import type { GameType } from '../../../games/catalog';
import { levelsOf } from '../../../games/game';
import type { Level, Options, Seat } from '../../../games/game';
import { sameJson } from '../../../games/moves';
import { opponentAt } from '../../../games/opponents';
import { usualOptions } from '../../lib/choices';
import { useNavigationState, withState } from '../../lib/navigation';
import { useNavigate } from '../../lib/page-visit';
import { useUser } from '../../lib/session';
import { request, useWhenConnected } from '../../lib/socket';
import { isUnfinished, seatWith } from '../../table/played';
import { Switch } from '../../ui/Switch';

function Strength({ bars, of }: { bars: number; of: number }): ReactNode {
  return (
    <svg viewBox={`0 0 ${of * 9 - 3} 24`} aria-hidden className="size-6 rtl:-scale-x-100">
      {Array.from({ length: of }, (_, bar) => {
        const height = (24 * (bar + 1)) / of;
        return (
          <rect
            key={bar}
            x={bar * 9}
            y={24 - height}
            width="6"
            height={height}
            rx="2"
            fill="currentColor"
            opacity={bar < bars ? 1 : 0.25}
          />
        );
      })}
    </svg>
  );
}

export function LevelChoice({ gameType }: { gameType: GameType }): ReactNode {
  const { t } = useTranslation('games');
  const user = useUser();
  const game = catalog[gameType];
  const levels = levelsOf(game);
  const navigate = useNavigate();
  const [computerStarts, setComputerStarts] = useState(useNavigationState().computerStarts);
  const [unfinished, setUnfinished] = useState<{ level: Level | null; seat: Seat; options?: Options }>();
  const seat = (computerStarts ?? unfinished?.seat === 1) ? 1 : 0;

  function choose(checked: boolean): void {
    setComputerStarts(checked);
    // The history entry keeps the choice for anyone coming back from a game.
    void navigate('.', { replace: true, ...withState({ step: 'computer', computerStarts: checked }) });
  }

  useWhenConnected(async () => {
    const answer = await request('resume-computer-game', { gameType });
    const state = answer.success ? answer.state : null;
    setUnfinished(
      isUnfinished(state)
        ? { level: state.level, options: state.options, seat: seatWith(gameType, state.myColor) }
        : undefined,
    );
  });

  return (
    <>
      <Switch label={t('menu.computerStarts')} isOn={seat === 1} className="mb-3" onChange={choose} />
      <ul className="grid gap-3">
        {levels.map((level, index) => {
          const canBeWon = level !== 'perfect' || game.winnableFrom?.includes(seat);
          return (
            <li key={level}>
              <Link
                to={`/game/${gameType}/computer`}
                {...withState({
                  opponent: opponentAt(game, level),
                  computerStarts: seat === 1,
                  player: user && { id: user.id, name: user.name },
                })}
                className="choice"
              >
                <span className="icon-tile">
                  <Strength bars={index + 1} of={levels.length} />
                </span>
                <span className="min-w-0 grow">
                  <span className="flex flex-wrap items-center justify-between gap-x-2">
                    <span className="text-lg font-bold">{t(`levels.${level}`)}</span>
                    {canBeWon && (
                      <span className="shrink-0 rounded-full bg-sunken px-3 py-0.5 text-sm font-bold">
                        {t('common:points', { count: game.points[level] })}
                      </span>
                    )}
                  </span>
                  <span className="block text-sm text-muted">
                    {level === unfinished?.level &&
                    seat === unfinished.seat &&
                    sameJson(unfinished.options, usualOptions(gameType))
                      ? t('menu.resume')
                      : t(`${gameType}:levels.${level}`, { context: seat === 1 ? 'second' : undefined })}
                  </span>
                </span>
              </Link>
            </li>
          );
        })}
      </ul>
      {unfinished && (
        <p className="mt-3 text-sm text-muted">
          {t('menu.unfinished', {
            context: unfinished.options?.language,
            level: t(`levels.${unfinished.level}`),
          })}
        </p>
      )}
    </>
  );
}
