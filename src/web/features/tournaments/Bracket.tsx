import type { ReactNode } from 'react';
import type { TournamentGame, TournamentView } from '../../../protocol/http';
import { useTranslation } from '../../lib/i18n';
import { Link } from '../../lib/router';
import { nameOr, roundName } from '../../tournaments/tournament-text';

const MOST_ROUNDS = 5;

function Tie({ game }: { game: TournamentGame | undefined }): ReactNode {
  const { t } = useTranslation('tournaments');
  const box =
    'grid w-full grid-cols-1 divide-y divide-line rounded-xl border bg-surface *:flex *:h-[1.9em] *:items-center *:px-[0.6em]';
  if (!game)
    return (
      <div className={`${box} border-dashed border-line`}>
        <span />
        <span />
      </div>
    );
  const { names, winnerColor, result, roomId, isForfeit } = game;
  const lines = Object.entries(names).map(([color, name]) => (
    <span
      key={color}
      className={color === winnerColor ? 'font-bold' : winnerColor || result === 'none' ? 'text-muted' : ''}
    >
      <bdi className="truncate">{name === null ? t('columns.bye') : nameOr(t, name)}</bdi>
      {color === winnerColor && (
        <span role="img" aria-label={t('marks.through')} className="ms-auto ps-1 text-good">
          ✓
        </span>
      )}
    </span>
  ));
  if (!roomId || isForfeit || result === 'void') return <div className={`${box} border-line`}>{lines}</div>;
  return (
    <Link
      to={`/${result ? 'replay' : 'watch'}/${roomId}`}
      className={`${box} hover:border-brand ${result ? 'border-line' : 'border-brand'}`}
    >
      {lines}
    </Link>
  );
}

/** A knockout's last rounds, with the places that are still to be filled. */
export function Bracket({
  tournament,
  most = MOST_ROUNDS,
  className = '',
}: {
  tournament: TournamentView;
  most?: number;
  className?: string;
}): ReactNode {
  const { t } = useTranslation('tournaments');
  const { bracket = [], rounds = 0 } = tournament;
  const shown = Array.from({ length: Math.min(rounds, most) }, (_, at) => rounds - at).reverse();
  if (!bracket.some(({ round }) => shown.includes(round))) return null;
  return (
    <section
      aria-label={t('bracket')}
      tabIndex={0}
      className={`card relative flex overflow-x-auto p-[1em] ${className}`}
    >
      {shown.map((round) => (
        <div key={round} className="group flex min-w-[10.5em] flex-1 flex-col">
          <h2 className="mb-[0.5em] text-center text-[1em] text-muted">{roundName(t, tournament, round)}</h2>
          <ol className="grid grow auto-rows-fr grid-cols-1">
            {Array.from({ length: 2 ** (rounds - round) }, (_, table) => (
              <li key={table} className="bracket-tie">
                <Tie game={bracket.find((game) => game.round === round && game.table === table)} />
              </li>
            ))}
          </ol>
        </div>
      ))}
    </section>
  );
}
