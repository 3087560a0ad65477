import { RotateCcw, Undo2 } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { GameType } from '../../../games/catalog';
import { colorOf, seenBy } from '../../../games/game';
import type { Game, Options, Seat } from '../../../games/game';
import { findLegalMove, playThrough, replay } from '../../../games/moves';
import { winnerOf } from '../../../games/places';
import { kitOf, rulesOf } from '../../boards';
import { announce } from '../../lib/announce';
import { remember, rememberOptions, usualOptions } from '../../lib/choices';
import { MissingFile } from '../../lib/failure';
import { useNavigate } from '../../lib/page-visit';
import { savedForTab } from '../../lib/storage';
import { useDelay } from '../../lib/timers';
import { sayOutcome } from '../../table/ending-text';
import { BoardLayout } from '../../table/BoardLayout';
import { PlayerCard } from '../../table/PlayerCard';
import { TurnPanel } from '../../table/TurnPanel';
import { confirmAction } from '../../ui/dialogs';
import { Loading } from '../../ui/Loading';
import { dealLocally } from './local-deal';
import { moveHint } from './move-hint';
import { ResultDialog } from './ResultDialog';

/** A third tap would depend on what the first two turn out to be. */
const MOST_WAITING = 2;

interface Table {
  start: unknown;
  moves: unknown[];
  /** Wins before this game. */
  wins: [number, number];
}

function winsAfter(game: Game, { start, moves, wins }: Table): Table['wins'] {
  const winner = winnerOf(game.outcome(replay(game, start, moves)));
  return [wins[0] + Number(winner === 0), wins[1] + Number(winner === 1)];
}

const keyOf = (gameType: GameType, options?: Options): `local:${string}` =>
  `local:${[gameType, ...Object.values(options ?? {})].join(':')}`;

/** Without a start where that has to be asked for. */
const newTable = (game: Game, wins: Table['wins']): Table => ({
  start: game.isDealtByBot ? undefined : game.start(Math.random),
  moves: [],
  wins,
});

/** A reload keeps a game in progress, and the score. */
function restore(game: Game, key: `local:${string}`): Table {
  const table = savedForTab.getJson(key) as Table | null;
  if (table?.start === undefined) return newTable(game, table?.wins ?? [0, 0]);
  return game.outcome(replay(game, table.start, table.moves))
    ? newTable(game, winsAfter(game, table))
    : table;
}

export default function LocalPage({ gameType }: { gameType: GameType }): ReactNode {
  const [options] = useState(() => usualOptions(gameType));
  // Or a reload after changing the page's language would look for another game.
  useEffect(() => options && rememberOptions(gameType, options), [gameType, options]);
  const key = keyOf(gameType, options);
  const [table, setTable] = useState(() => restore(rulesOf(gameType), key));
  function update(next: Table): void {
    setTable(next);
    savedForTab.set(key, JSON.stringify(next));
  }

  const [hasFailed, setFailed] = useState(false);
  const isDealt = table.start !== undefined;
  const onDealt = useEffectEvent((start: unknown) => isDealt || update({ ...table, start }));
  useEffect(() => {
    if (!isDealt && options) void dealLocally(gameType, options).then(onDealt, () => setFailed(true));
  }, [isDealt, gameType, options]);
  if (hasFailed) throw new MissingFile();
  return isDealt ? <LocalGame gameType={gameType} table={table} onChange={update} /> : <Loading />;
}

function LocalGame({
  gameType,
  table,
  onChange,
}: {
  gameType: GameType;
  table: Table;
  onChange: (table: Table) => void;
}): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const game = rulesOf(gameType);
  const { start, moves } = table;
  const played = playThrough(game, start, moves);
  const { position, movers } = played;
  const outcome = game.outcome(position);
  const turn = game.turn(position);
  const wins = winsAfter(game, table);
  const nameOf = (seat: Seat): string => t('local.player', { number: seat + 1 });
  const turnText = t('local.turn', { number: turn + 1 });

  useEffect(() => remember({ gameType }), [gameType]);

  // Moves made while a position must stay on show wait for it, as they would on the server.
  const [pause, setPause] = useState<{ ms: number; waiting: unknown[] } | null>(null);

  function update(next: Table): void {
    onChange(next);
    setPause(null);
  }

  function makeMoves(more: unknown[]): void {
    update({ ...table, moves: [...moves, ...more] });
    const ms = more.length > 0 && game.pause?.(replay(game, position, more));
    if (ms) setPause({ ms, waiting: [] });
  }
  useDelay(pause?.ms ?? null, () => makeMoves(pause?.waiting ?? []), moves.length);

  function play(wanted: unknown): void {
    const waiting = pause?.waiting ?? [];
    const move = findLegalMove(game, replay(game, position, waiting), wanted);
    if (move === undefined) return;
    if (!pause) makeMoves([move]);
    else if (waiting.length < MOST_WAITING) setPause({ ...pause, waiting: [...waiting, move] });
  }

  function undo(): void {
    if (moves.length === 0) return;
    update({ ...table, moves: moves.slice(0, -1) });
    announce(`${t('local.undone')} ${t('local.turn', { number: movers.at(-1)! + 1 })}`);
  }

  function playAgain(): void {
    update(newTable(game, wins));
    window.scrollTo(0, 0);
  }

  async function startOver(): Promise<void> {
    const question = {
      title: t('local.restartTitle'),
      text: t('local.restartText'),
      confirm: t('local.restart'),
    };
    if (moves.length === 0 || (await confirmAction({ tone: 'bad', isDangerous: true, ...question })))
      playAgain();
  }

  const winner = outcome && winnerOf(outcome);
  const card = (seat: Seat): ReactNode => (
    <PlayerCard
      gameType={gameType}
      position={position}
      color={colorOf(game, seat)}
      name={nameOf(seat)}
      note={t('local.wins', { count: wins[seat] })}
      isToMove={!outcome && turn === seat}
    />
  );

  return (
    <BoardLayout
      gameType={gameType}
      title={t('common:modes.local')}
      played={{ ...played, position: seenBy(game, position, turn) }}
      pendingMoves={pause?.waiting}
      legalMoves={game.legalMoves(position)}
      onMove={play}
      nameOf={nameOf}
      nextUp={outcome ? null : turnText}
      isBySeat
      players={[card(0), card(1)]}
    >
      {outcome ? (
        <ResultDialog
          title={winner === null ? t('result.draw') : t('local.won', { number: winner + 1 })}
          text={sayOutcome(t, gameType, position, winner === null)}
          sound={winner === null ? 'draw' : 'win'}
          again={{ label: t('playAgain'), Icon: <RotateCcw />, onClick: playAgain }}
          onExit={() => void navigate(`/games/${gameType}`)}
        />
      ) : (
        <TurnPanel
          gameType={gameType}
          title={turnText}
          text={kitOf(gameType).tip?.(t, position, turn) ?? moveHint(t, gameType)}
          played={played}
        >
          {/* What has been seen cannot be taken back. */}
          {!game.view && (
            <button type="button" aria-disabled={moves.length === 0} className="btn btn-small" onClick={undo}>
              <Undo2 className="rtl:-scale-x-100" />
              {t('local.undo')}
            </button>
          )}
          <button
            type="button"
            aria-label={t('local.restart')}
            title={t('local.restart')}
            className="btn btn-icon"
            onClick={() => void startOver()}
          >
            <RotateCcw />
          </button>
          <Link to={`/games/${gameType}`} className="btn btn-small">
            {t('exit')}
          </Link>
        </TurnPanel>
      )}
    </BoardLayout>
  );
}
