import { Ellipsis, FlipVertical2, FolderClock } from 'lucide-react';
import { Suspense, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import type { GameType } from '../../../games/catalog';
import { TWO_SEATS, colorOf, otherSeat } from '../../../games/game';
import type { Seat } from '../../../games/game';
import { MOST_TREE_MOVES, ROOT, replyTo, withLine, withNotes, withoutBranch } from '../../../games/move-tree';
import type { MoveTree } from '../../../games/move-tree';
import { findLegalMove } from '../../../games/moves';
import { winnerOf } from '../../../games/places';
import { kitOf, rulesOf } from '../../boards';
import { announce } from '../../lib/announce';
import { useTranslation } from '../../lib/i18n';
import { lazyExtra } from '../../lib/lazy-extra';
import { saved } from '../../lib/storage';
import { useOfflineFiles } from '../../offline/use-offline-files';
import { BoardLayout } from '../../table/BoardLayout';
import { sayOutcome } from '../../table/ending-text';
import { SideCard } from '../../table/SideCard';
import { StepButtons } from '../../table/StepButtons';
import { Notice } from '../../ui/Notice';
import { ShareButton } from '../../ui/ShareButton';
import { toast } from '../../ui/toasts';
import { ChessTools } from './ChessTools';
import { EngineLines, forFirstSeat } from './EngineLines';
import { EvaluationBar } from './EvaluationBar';
import { studyOfLine } from './kept-studies';
import type { KeptStudy } from './kept-studies';
import { KeptStudies } from './KeptStudies';
import { MoveMenu } from './MoveMenu';
import { Options, marksFor } from './Options';
import { sayPlayers } from './players';
import { TreeView } from './TreeView';
import { useAnalysis } from './use-analysis';
import { useLines } from './use-lines';
import { useStudy } from './use-study';

const Opening = lazyExtra(() => import('./Opening'));

/** The bar is filled for the winner, whatever the margin. */
const finalLead = (winner: Seat | null): number =>
  winner === null ? 0 : winner === 0 ? Infinity : -Infinity;

export default function AnalysisPage({ gameType }: { gameType: GameType }): ReactNode {
  const { t } = useTranslation('analysis');
  const game = rulesOf(gameType);
  const isChess = gameType === 'chess';
  const hasLines = game.review === 'estimated';
  const opened = useStudy(gameType);
  const { study, places, line, played, path, goTo, change, open } = opened;
  const { tree, at, tags } = study;
  const { position } = played;
  const ply = played.moves.length;
  const [viewer, setViewer] = useState<Seat>(0);
  const [dialog, setDialog] = useState<'move' | 'kept'>();
  const [isEngineOn, setEngineOn] = useState(() => saved.get('engineOff') === null);
  const [deleted, setDeleted] = useState<{ before: MoveTree; at: number; after: MoveTree }>();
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

  function play(wanted: unknown): void {
    const move = findLegalMove(game, position, wanted);
    if (move === undefined) return;
    const known = replyTo(tree, at, move);
    if (known !== undefined) return goTo(known);
    if (places.size > MOST_TREE_MOVES) return toast(t('tree.full', { most: MOST_TREE_MOVES }), 'bad');
    const grown = withLine(tree, at, [move]);
    change(grown.tree, grown.end);
  }

  /** The list is about to be replaced, and would take the focus with it. */
  function playFromList(move: unknown): void {
    heading.current?.focus({ preventScroll: true });
    play(move);
  }

  function deleteMove(): void {
    if (at === ROOT) return;
    const after = withoutBranch(tree, at);
    setDeleted({ before: tree, at, after });
    change(after, tree[at]!.parent);
  }

  function switchEngine(isOn: boolean): void {
    setEngineOn(isOn);
    if (isOn) saved.remove('engineOff');
    else saved.set('engineOff', '1');
  }

  function openStudy(other: KeptStudy): void {
    open(other);
    setDialog(undefined);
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
  const players = sayPlayers(t, tags?.White, tags?.Black);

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
      sketch={{ shapes: tree[at]!.shapes, set: (shapes) => change(withNotes(tree, at, { shapes })) }}
      nameOf={nameOf}
      isBySeat
      // A board with sides shows whose is which, and the engine's lines need the room.
      players={
        kitOf(gameType).hasSides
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
        <div dir="ltr" className="-order-2 flex gap-1.5 *:first:grow *:first:gap-1.5 [&_button]:px-0">
          <StepButtons ply={ply} last={line.length - 1} onStep={step} />
          {kitOf(gameType).hasSides && (
            <button
              type="button"
              aria-label={t('learn:analysis.flip')}
              title={t('learn:analysis.flip')}
              className="btn btn-icon"
              onClick={() => setViewer(otherSeat(viewer))}
            >
              <FlipVertical2 />
            </button>
          )}
          <button
            type="button"
            aria-label={t('tree.menu')}
            title={t('tree.menu')}
            aria-disabled={at === ROOT}
            className="btn btn-icon"
            onClick={() => at !== ROOT && setDialog('move')}
          >
            <Ellipsis />
          </button>
        </div>
        {opened.isCutShort && <Notice tone="info">{t('learn:analysis.cutShort')}</Notice>}
        {study.isTooLarge && <Notice tone="info">{t('kept.tooLarge')}</Notice>}
        {deleted?.after === tree && (
          <Notice
            tone="info"
            action={
              <button
                type="button"
                className="btn btn-small text-sm"
                onClick={() => change(deleted.before, deleted.at)}
              >
                {t('tree.undo')}
              </button>
            }
          >
            {t('tree.deleted')}
          </Notice>
        )}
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
        <section className="card flex grow flex-col rounded-2xl">
          <div className="mb-1 flex flex-wrap items-baseline justify-between gap-x-3 border-b border-line px-3 py-2">
            <h2 ref={heading} tabIndex={-1} className="text-base outline-none">
              {status}
            </h2>
            {players && <p className="order-1 w-full text-sm wrap-anywhere">{players}</p>}
            {isChess && (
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
              setDialog('move');
            }}
            onDelete={deleteMove}
          />
        </section>
        {isChess && <ChessTools {...opened} />}
        <div className="flex flex-wrap gap-2 text-sm">
          <div className="flex grow *:first:grow">
            <ShareButton label={t('learn:analysis.share')} path={path} text={t('learn:analysis.shareText')}>
              <p className="text-sm text-muted">{t('learn:analysis.shareNote')}</p>
            </ShareButton>
          </div>
          <button type="button" className="btn btn-small text-sm" onClick={() => setDialog('kept')}>
            <FolderClock />
            {t('kept.title')}
          </button>
        </div>
        {dialog === 'move' && at !== ROOT && (
          <MoveMenu
            key={`${study.id} ${at}`}
            gameType={gameType}
            study={study}
            places={places}
            change={change}
            onDelete={deleteMove}
            onClose={() => setDialog(undefined)}
          />
        )}
        {dialog === 'kept' && (
          <KeptStudies
            gameType={gameType}
            currentId={study.id}
            onOpen={openStudy}
            onFresh={() => openStudy(studyOfLine(game.start(Math.random), []))}
            onClose={() => setDialog(undefined)}
          />
        )}
      </div>
    </BoardLayout>
  );
}
