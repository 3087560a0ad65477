import { RotateCcw, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { games } from '../../../games';
import type { GameType } from '../../../games';
import { findLegalMove, replay } from '../../../games/game';
import type { Game, Seat } from '../../../games/game';
import { savedForTab } from '../../lib/storage';
import { MatchScreen } from './MatchScreen';
import { moveHint } from './move-hint';
import { PlayerCard } from './PlayerCard';
import { ResultDialog } from './ResultDialog';
import { TurnPanel } from './TurnPanel';

interface Table {
  start: unknown;
  moves: unknown[];
  /** Wins before this game. */
  wins: [number, number];
}

const newTable = (game: Game, wins: Table['wins']): Table => ({
  start: game.start(Math.random),
  moves: [],
  wins,
});

/** A reload keeps a game in progress. */
function restore(gameType: GameType): Table {
  const game = games[gameType];
  const table = savedForTab.getJson(`local:${gameType}`) as Table | null;
  return table && !game.outcome(replay(game, table.start, table.moves)) ? table : newTable(game, [0, 0]);
}

export default function LocalPage({ gameType }: { gameType: GameType }): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const game = games[gameType];
  const [table, setTable] = useState(() => restore(gameType));
  const { start, moves } = table;
  const position = replay(game, start, moves);
  const outcome = game.outcome(position);
  const turn = game.turn(position);
  const winsOf = (seat: Seat): number => table.wins[seat] + (outcome?.winner === seat ? 1 : 0);
  const nameOf = (seat: Seat): string => t('local.player', { number: seat + 1 });
  const turnText = t('local.turn', { number: turn + 1 });

  function update(next: Table): void {
    setTable(next);
    savedForTab.set(`local:${gameType}`, JSON.stringify(next));
  }

  function play(wanted: unknown): void {
    const move = findLegalMove(game, position, wanted);
    if (move !== undefined) update({ ...table, moves: [...moves, move] });
  }

  const playAgain = (): void => update(newTable(game, [winsOf(0), winsOf(1)]));

  const card = (seat: Seat): ReactNode => (
    <PlayerCard
      gameType={gameType}
      color={game.colors[seat]}
      name={nameOf(seat)}
      note={t('local.wins', { count: winsOf(seat) })}
      isToMove={!outcome && turn === seat}
    />
  );

  return (
    <MatchScreen
      gameType={gameType}
      mode="local"
      board={game.view(position, turn)}
      moves={moves}
      legalMoves={game.legalMoves(position)}
      color={game.colors[turn]}
      winning={outcome?.cells ?? []}
      onMove={play}
      lastMover={nameOf(game.turn(replay(game, start, moves.slice(0, -1))))}
      nextUp={outcome ? null : turnText}
      players={[card(0), card(1)]}
    >
      {outcome ? (
        <ResultDialog
          title={outcome.winner === null ? t('result.draw') : t('local.won', { number: outcome.winner + 1 })}
          text={t(`${gameType}:${outcome.winner === null ? 'drawn' : 'won'}`)}
          sound={outcome.winner === null ? 'draw' : 'win'}
          again={{ label: t('playAgain'), Icon: <RotateCcw />, onClick: playAgain }}
          onExit={() => void navigate(`/games/${gameType}`)}
        />
      ) : (
        <TurnPanel gameType={gameType} title={turnText} text={moveHint(t, gameType)} moves={moves}>
          <button
            type="button"
            disabled={moves.length === 0}
            className="btn btn-small"
            onClick={() => update({ ...table, moves: moves.slice(0, -1) })}
          >
            <Undo2 className="rtl:-scale-x-100" />
            {t('local.undo')}
          </button>
          <button
            type="button"
            aria-label={t('local.restart')}
            title={t('local.restart')}
            className="btn btn-icon"
            onClick={playAgain}
          >
            <RotateCcw />
          </button>
          <Link to={`/games/${gameType}`} className="btn btn-small">
            {t('exit')}
          </Link>
        </TurnPanel>
      )}
    </MatchScreen>
  );
}
