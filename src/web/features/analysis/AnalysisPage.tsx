import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import type { GameType } from '../../../games/catalog';
import { TWO_SEATS, colorOf, otherSeat } from '../../../games/game';
import type { Seat } from '../../../games/game';
import { ROOT, withNotes } from '../../../games/move-tree';
import { winnerOf } from '../../../games/places';
import { kitOf, rulesOf } from '../../boards';
import { announce } from '../../lib/announce';
import { useTranslation } from '../../lib/i18n';
import { saved } from '../../lib/storage';
import { useOfflineFiles } from '../../offline/use-offline-files';
import { BoardLayout } from '../../table/BoardLayout';
import { SideCard } from '../../table/SideCard';
import { sayOutcome } from '../../table/ending-text';
import { ChessTools } from './ChessTools';
import { EngineLines, forFirstSeat } from './EngineLines';
import { EvaluationBar } from './EvaluationBar';
import { MoveMenu } from './MoveMenu';
import { MovesCard } from './MovesCard';
import { Options, marksFor } from './Options';
import { StudyActions } from './StudyActions';
import { StudyNotices } from './StudyNotices';
import { Toolbar } from './Toolbar';
import { useAnalysis } from './use-analysis';
import { useEdits } from './use-edits';
import { useLines } from './use-lines';
import { useStudy } from './use-study';

/** The bar is filled for the winner, whatever the margin. */
const finalLead = (winner: Seat | null): number =>
  winner === null ? 0 : winner === 0 ? Infinity : -Infinity;

export default function AnalysisPage({ gameType }: { gameType: GameType }): ReactNode {
  const { t } = useTranslation('analysis');
  const game = rulesOf(gameType);
  const isChess = gameType === 'chess';
  const hasLines = game.review === 'estimated';
  const opened = useStudy(gameType);
  const { study, places, line, played, goTo, change } = opened;
  const { tree, at } = study;
  const { position } = played;
  const ply = played.moves.length;
  const [viewer, setViewer] = useState<Seat>(0);
  const [isMenuOpen, setMenuOpen] = useState(false);
  const [isDrawing, setDrawing] = useState(false);
  const [isEngineOn, setEngineOn] = useState(() => saved.get('engineOff') === null);
  const { play, deleteMove, undoDelete } = useEdits(gameType, opened);
  const heading = useRef<HTMLHeadingElement>(null);

  const outcome = game.outcome(position);
  const solving = useAnalysis(gameType, outcome || hasLines ? null : played);
  const search = useLines(gameType, outcome || !hasLines || !isEngineOn ? null : position);
  const best = search.answer?.lines[0];
  useOfflineFiles(gameType);

  const nameOf = (seat: Seat): string => t(`learn:sides.${colorOf(game, seat)}`);
  const turnAt = (id: number): string =>
    t('learn:analysis.toMove', { side: nameOf(game.turn(places.get(id)!.position)) });

  function step(to: number): void {
    // A step forward is announced with the move it is.
    if (to < ply) announce(`${t('learn:analysis.back', { ply: to })} ${turnAt(line[to]!)}`);
    goTo(line[to]!);
  }

  /** The list is about to be replaced, and would take the focus with it. */
  function playFromList(move: unknown): void {
    heading.current?.focus({ preventScroll: true });
    play(move);
  }

  function switchEngine(isOn: boolean): void {
    setEngineOn(isOn);
    if (isOn) saved.remove('engineOff');
    else saved.set('engineOff', '1');
  }

  const winner = outcome && winnerOf(outcome);
  const status = !outcome
    ? turnAt(at)
    : winner === null
      ? t('games:result.draw')
      : t('games:watch.won', { name: nameOf(winner) });
  const ending = outcome && (
    <p className="text-sm text-muted">{sayOutcome(t, gameType, position, winner === null)}</p>
  );
  const evaluation = outcome ? { lead: finalLead(winner) } : best && forFirstSeat(gameType, position, best);
  const { hasSides } = kitOf(gameType);

  return (
    <BoardLayout
      gameType={gameType}
      title={t('learn:analysis.title')}
      played={played}
      hasOwnSteps
      isStill
      viewer={viewer}
      legalMoves={game.legalMoves(position)}
      onMove={play}
      marks={best ? [{ move: best.line[0], isGood: true }] : solving.answer && marksFor(solving.answer)}
      sketch={{
        isDrawing,
        shapes: tree[at]!.shapes,
        set: (shapes) => change(withNotes(tree, at, { shapes })),
      }}
      nameOf={nameOf}
      isBySeat
      // A board with sides shows whose is which, and the engine's lines need the room.
      players={
        hasSides
          ? []
          : TWO_SEATS.map((seat) => (
              <SideCard key={seat} gameType={gameType} position={position} seat={seat} />
            ))
      }
      cover={
        hasLines && isEngineOn && !search.error && <EvaluationBar evaluation={evaluation} viewer={viewer} />
      }
    >
      <div data-study className="flex flex-col gap-2.5">
        <Toolbar
          ply={ply}
          last={line.length - 1}
          onStep={step}
          onFlip={hasSides ? () => setViewer(otherSeat(viewer)) : undefined}
          pencil={isChess ? { isOn: isDrawing, toggle: () => setDrawing(!isDrawing) } : undefined}
          onMenu={() => setMenuOpen(true)}
        />
        <StudyNotices isCutShort={opened.isCutShort} isTooLarge={study.isTooLarge} undoDelete={undoDelete} />
        {hasLines ? (
          <EngineLines
            gameType={gameType}
            position={position}
            search={search}
            isOn={isEngineOn}
            ending={ending}
            onSwitch={switchEngine}
            onMove={playFromList}
          />
        ) : (
          <Options
            gameType={gameType}
            position={position}
            solving={solving}
            ending={ending}
            onMove={playFromList}
          />
        )}
        <MovesCard
          {...{ gameType, opened, status, heading }}
          onMenu={() => setMenuOpen(true)}
          onDelete={deleteMove}
        />
        {isChess && <ChessTools {...opened} />}
        <StudyActions gameType={gameType} opened={opened} />
        {isMenuOpen && at !== ROOT && (
          <MoveMenu
            key={`${study.id} ${at}`}
            gameType={gameType}
            study={study}
            places={places}
            change={change}
            onDelete={deleteMove}
            onClose={() => setMenuOpen(false)}
          />
        )}
      </div>
    </BoardLayout>
  );
}
