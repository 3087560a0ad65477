import { FlipVertical2, RotateCcw } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import type { GameType } from '../../../games/catalog';
import { TWO_SEATS, colorOf, otherSeat } from '../../../games/game';
import type { Seat } from '../../../games/game';
import { findLegalMove, playThrough, positionsOf, sameJson } from '../../../games/moves';
import { winnerOf } from '../../../games/places';
import { MOST_ANALYSED_MOVES } from '../../../protocol/constants';
import { kitOf, rulesOf } from '../../boards';
import { announce } from '../../lib/announce';
import { isApiError } from '../../lib/api';
import { EngineRefusal } from '../../lib/engine-lock';
import { describeFailure } from '../../lib/failure';
import { useNavigate } from '../../lib/page-visit';
import { useDelay } from '../../lib/timers';
import { useOfflineFiles } from '../../offline/use-offline-files';
import { analysisPath, readStudy } from '../../table/analysis-link';
import { sayOutcome } from '../../table/ending-text';
import { BoardLayout } from '../../table/BoardLayout';
import { refusalKey } from '../../table/refusal-key';
import { Scoresheet } from '../../table/Scoresheet';
import { SideCard } from '../../table/SideCard';
import { StepButtons } from '../../table/StepButtons';
import { LoadFailed } from '../../ui/ListStates';
import { Spinner } from '../../ui/Loading';
import { Notice } from '../../ui/Notice';
import { ShareButton } from '../../ui/ShareButton';
import { SignInHere } from '../../ui/SignInHere';
import { Options, marksFor } from './Options';
import { useAnalysis } from './use-analysis';

/** Browsers limit how often an address may be rewritten. */
const SETTLING = 200;

function ConnectionWarning({ error, retry }: ReturnType<typeof useAnalysis>): ReactNode {
  const { t } = useTranslation('games');
  if (error instanceof EngineRefusal || isApiError(error, 'already_in_game'))
    return <LoadFailed text={t(refusalKey(error.code))} onRetry={() => retry()} />;
  if (!isApiError(error, 'scored_game_open'))
    return (
      <LoadFailed text={describeFailure(t, error, t('common:crash')).join(' ')} onRetry={() => retry()} />
    );
  return (
    <>
      <p className="text-sm text-muted">{t('help.text')}</p>
      <button type="button" className="btn btn-small text-sm" onClick={() => retry(true)}>
        {t('help.confirm')}
      </button>
    </>
  );
}

/** The address always names the position on show, so it can be reloaded or passed on. Later moves are kept until another is made. */
export default function AnalysisPage({ gameType }: { gameType: GameType }): ReactNode {
  const { t } = useTranslation('learn');
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const game = rulesOf(gameType);
  const [study, setStudy] = useState(() => readStudy(gameType, search));
  const [ply, setPly] = useState(study.moves.length);
  const [viewer, setViewer] = useState<Seat>(0);
  const heading = useRef<HTMLHeadingElement>(null);
  const { start, moves } = study;
  const positions = useMemo(() => positionsOf(game, start, moves), [game, start, moves]);
  const played = useMemo(
    () => ({ start, ...playThrough(game, start, moves.slice(0, ply)) }),
    [game, start, moves, ply],
  );
  const { position } = played;
  const outcome = game.outcome(position);
  const answer = useAnalysis(gameType, outcome ? null : { start, moves: played.moves });
  const { analysis, error, needsLogin } = answer;
  useOfflineFiles(gameType);

  const path = analysisPath(gameType, played);
  useDelay(path === pathname + search ? null : SETTLING, () => void navigate(path, { replace: true }), path);

  const nameOf = (seat: Seat): string => t(`sides.${colorOf(game, seat)}`);
  const turnAt = (at: number): string => t('analysis.toMove', { side: nameOf(game.turn(positions[at])) });

  function step(to: number): void {
    // A step forward is announced with the move it is.
    if (to < ply) announce(`${t('analysis.back', { ply: to })} ${turnAt(to)}`);
    setPly(to);
  }

  function play(wanted: unknown): void {
    const move = findLegalMove(game, position, wanted);
    if (move === undefined || ply >= MOST_ANALYSED_MOVES) return;
    if (!sameJson(move, moves[ply])) setStudy({ start, moves: [...played.moves, move], isWhole: true });
    setPly(ply + 1);
  }

  /** The list is about to be replaced, and would take the focus with it. */
  function playFromList(move: unknown): void {
    heading.current?.focus({ preventScroll: true });
    play(move);
  }

  function restart(): void {
    setStudy({ start: game.start(Math.random), moves: [], isWhole: true });
    setPly(0);
  }

  const hasScoresheet = 'moveNumber' in kitOf(gameType);
  const winner = outcome && winnerOf(outcome);
  const [first, second] = TWO_SEATS.map((seat) => (
    <SideCard key={seat} gameType={gameType} position={position} seat={seat} />
  ));
  return (
    <BoardLayout
      gameType={gameType}
      title={t('analysis.title')}
      played={played}
      hasOwnSteps
      isStill
      viewer={viewer}
      legalMoves={game.legalMoves(position)}
      onMove={play}
      marks={analysis && marksFor(analysis)}
      nameOf={nameOf}
      isBySeat
      players={[first, second]}
    >
      {hasScoresheet && (
        <Scoresheet gameType={gameType} positions={positions} moves={moves} ply={ply} onStep={step} />
      )}
      <section className="card flex flex-col gap-2 rounded-2xl p-3 sm:p-4">
        {!hasScoresheet && <StepButtons ply={ply} last={moves.length} onStep={step} />}
        {!study.isWhole && <Notice tone="info">{t('analysis.cutShort')}</Notice>}
        <h2
          ref={heading}
          tabIndex={-1}
          className="flex items-center gap-2 outline-none text-lg roomy:text-xl"
        >
          {!outcome
            ? turnAt(ply)
            : winner === null
              ? t('games:result.draw')
              : t('games:watch.won', { name: nameOf(winner) })}
          {!needsLogin && !outcome && !error && (!analysis || analysis.isWorking) && (
            <Spinner className="size-4 text-brand" />
          )}
        </h2>
        <div className="grid min-h-24 grid-cols-1 content-start gap-2">
          {outcome ? (
            <p className="text-sm text-muted">{sayOutcome(t, gameType, position, winner === null)}</p>
          ) : needsLogin ? (
            <SignInHere action={t('analysis.signIn')} />
          ) : error ? (
            <ConnectionWarning {...answer} />
          ) : (
            analysis && (
              <Options gameType={gameType} position={position} analysis={analysis} onMove={playFromList} />
            )
          )}
        </div>
        <p className="mt-auto text-xs text-muted">
          {t(game.review === 'exact' ? 'analysis.key' : 'review:estimate.note')}
        </p>
        <div className="flex flex-wrap gap-2 text-sm *:first:grow">
          <ShareButton label={t('analysis.share')} path={path} text={t('analysis.shareText')}>
            <p className="text-sm text-muted">{t('analysis.shareNote')}</p>
          </ShareButton>
          {hasScoresheet && (
            <button
              type="button"
              aria-label={t('analysis.flip')}
              title={t('analysis.flip')}
              className="btn btn-icon"
              onClick={() => setViewer(otherSeat(viewer))}
            >
              <FlipVertical2 />
            </button>
          )}
          <button
            type="button"
            aria-label={t('analysis.restart')}
            title={t('analysis.restart')}
            className="btn btn-icon"
            onClick={restart}
          >
            <RotateCcw />
          </button>
        </div>
      </section>
    </BoardLayout>
  );
}
