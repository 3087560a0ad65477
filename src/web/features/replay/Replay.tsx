import { Download, Microscope } from 'lucide-react';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { CHANCE, colorOf, moverOnShow, seatsOf, seenBy } from '../../../games/game';
import type { Seat } from '../../../games/game';
import { positionsOf } from '../../../games/moves';
import type { CallReply } from '../../../protocol/http';
import { isolate } from '../../../protocol/text';
import { kitOf, rulesOf } from '../../boards';
import { announce } from '../../lib/announce';
import { formatDate } from '../../lib/format';
import { useLanguage } from '../../lib/i18n';
import { useEntryState, withState } from '../../lib/navigation';
import { useNavigate } from '../../lib/page-visit';
import { useUser } from '../../lib/session';
import { useOrigin } from '../../lib/site';
import { computerNote } from '../../opponents/opponent-text';
import { ReportButton } from '../../people/ReportButton';
import { analysisPath } from '../../table/analysis-link';
import { describeEnding } from '../../table/ending-text';
import { personIn, playerName } from '../../table/match-text';
import { BoardLayout } from '../../table/BoardLayout';
import { PlayerCard } from '../../table/PlayerCard';
import { Scoresheet } from '../../table/Scoresheet';
import { evaluationText } from '../../table/evaluation-text';
import { StepButtons } from '../../table/StepButtons';
import { useLine } from '../../table/use-line';
import { DownloadLink } from '../../ui/DownloadLink';
import { ShareLink } from '../../ui/ShareLink';
import { Commentary } from './Commentary';
import { EstimateChart, evaluationsOf } from './EstimateChart';
import { LeadChart } from './LeadChart';
import { MoveTable } from './MoveTable';
import { leadersOf, marksOf } from './review';
import { numberAt, sayBetter, sayVerdict, sayWhy } from './review-text';
import type { Review } from './review-text';
import { FaultSign, Summary } from './Summary';

export type FinishedGame = CallReply<'GET /games/:roomId'>;

interface Props {
  match: FinishedGame;
  review?: Review;
  /** Shown until there is a review. */
  children?: ReactNode;
}

export function Replay({ match, review: whole, children }: Props): ReactNode {
  const review = whole?.moves;
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const language = useLanguage();
  const link = `${useOrigin()}/replay/${match.roomId}?lng=${language}`;
  const { gameType, roomId, moves } = match;
  const game = rulesOf(gameType);
  const last = moves.length;
  const line = useLine(gameType);
  const [ply, setPly] = useEntryState('ply', last);
  const start = match.startPosition;
  const positions = useMemo(() => positionsOf(game, start, moves), [game, start, moves]);
  const movers = moves.map((_, at) => game.turn(positions[at]));
  const position = positions[ply];
  // The game is over, so a replay shows the hand from which each move is chosen.
  const handOnShow = game.hasHands ? moverOnShow(game, position) : null;
  const played = {
    start,
    position: seenBy(game, position, handOnShow === CHANCE ? null : handOnShow),
    moves: moves.slice(0, ply),
    movers: movers.slice(0, ply),
  };
  const hasScoresheet = 'moveNumber' in kitOf(gameType);
  const evaluations = review?.[0]?.estimate && evaluationsOf(review, movers);
  const { lines = [], mark } = kitOf(gameType).replayAdvice?.(t, position, positions[ply + 1]) ?? {};
  const me = useUser()?.id;
  const seats = seatsOf(game, position);
  const viewer = seats.find((seat) => me && match.players[colorOf(game, seat)] === me) ?? 0;
  const nameOf = (seat: Seat): string => isolate(playerName(t, match, colorOf(game, seat)));
  const loser = seats.find((seat) => match.places?.[colorOf(game, seat)] === 2);
  const subject = { gameType, nameOf, movers, positions, reason: match.reason, loser };
  const ending = describeEnding(t, match, positions[last]);

  function headingAt(at: number): string {
    if (at === last) return ending.title;
    if (review)
      return t('review:before', { number: numberAt(subject, at), last: numberAt(subject, last - 1) });
    return t('replay.position', { ply: at && numberAt(subject, at - 1), last: numberAt(subject, last - 1) });
  }

  const lessonAt = (at: number): string =>
    kitOf(gameType)
      .replayAdvice?.(t, positions[at], positions[at + 1])
      .lines.join(' ') ?? '';

  function comment(at: number): string {
    const move = review?.[at];
    return `${headingAt(at)}. ${move ? `${sayVerdict(t, subject, move)} ${sayWhy(t, subject, move)} ${sayBetter(t, subject, move)}` : lessonAt(at)}`.trim();
  }

  function step(to: number): void {
    // A step forward is announced with the move it is.
    if (to < ply) announce(comment(to));
    line.stop();
    setPly(to);
  }

  /** For buttons that may be further down the page than the board. */
  function jump(to: number): void {
    step(to);
    window.scrollTo(0, 0);
  }

  async function retry(): Promise<void> {
    // So that going back finds the same move.
    await navigate('.', { replace: true, ...withState({ ply }) });
    await navigate(`/game/${gameType}/computer`, withState({ retryOf: { roomId, ply } }));
  }

  const card = (seat: Seat): ReactNode => (
    <PlayerCard
      gameType={gameType}
      position={position}
      color={colorOf(game, seat)}
      name={playerName(t, match, colorOf(game, seat))}
      {...personIn(match, colorOf(game, seat))}
      note={match.level && match.players[colorOf(game, seat)] === null && computerNote(t, match.level)}
      isToMove={ply < last && moverOnShow(game, position) === seat}
    />
  );
  return (
    <>
      <BoardLayout
        gameType={gameType}
        title={t('layout:pages.replay.title')}
        played={line.after(played)}
        hasOwnSteps
        hasMainAction={game.review !== undefined}
        viewer={viewer}
        marks={line.isOn ? [] : review?.[ply] ? marksOf(review[ply]) : mark && [mark]}
        threats={line.isOn ? [] : review?.[ply]?.why?.cells}
        isStill
        isForShow
        nameOf={nameOf}
        nextUp={line.isOn ? null : comment(ply)}
        isBySeat
        players={seats.map(card)}
      >
        {hasScoresheet && (
          <Scoresheet
            gameType={gameType}
            positions={positions}
            moves={moves}
            ply={ply}
            marksNext={review !== undefined}
            remarkOn={review && ((at) => <FaultSign move={review[at]!} />)}
            onStep={step}
          />
        )}
        <section className="card flex flex-col gap-2 rounded-2xl p-3 sm:p-4">
          {!hasScoresheet && (
            <div className="-order-2">
              <StepButtons ply={ply} last={last} onStep={step} />
            </div>
          )}
          <div className="flex flex-wrap items-center justify-between gap-x-2">
            <h2 className="max-w-full truncate text-lg roomy:text-xl">{headingAt(ply)}</h2>
            {evaluations && !game.outcome(position) && (
              <p data-standing className="rounded-lg bg-sunken px-2 py-0.5 text-sm text-muted">
                {t('review:estimate.label')}{' '}
                <bdi dir="ltr" className="font-sans font-bold text-ink">
                  {evaluationText(evaluations[ply]!)}
                </bdi>
              </p>
            )}
          </div>
          {ply === last && <p className="-mt-2 text-sm text-muted">{ending.text}</p>}
          {lines.length > 0 && (
            <div data-commentary className="grid min-h-[4lh] content-start text-sm roomy:text-base">
              {lines.map((line) => (
                <p key={line}>{line}</p>
              ))}
            </div>
          )}
          {whole ? (
            <Commentary
              subject={subject}
              review={whole}
              line={line}
              ply={ply}
              onStep={jump}
              onRetry={game.outcome(position) ? undefined : () => void retry()}
            />
          ) : (
            children
          )}
          <div dir="ltr" className="relative mt-auto">
            {evaluations ? (
              <EstimateChart
                evaluations={evaluations}
                blunders={review.flatMap((move) => (move.grade === 'blunder' ? [move.ply] : []))}
              />
            ) : (
              review && <LeadChart gameType={gameType} leaders={leadersOf(review, movers)} />
            )}
            <input
              type="range"
              min={0}
              max={last}
              value={ply}
              aria-label={t('moves')}
              aria-valuetext={headingAt(ply)}
              className="scrubber"
              onChange={(event) => step(event.target.valueAsNumber)}
            />
          </div>
        </section>
      </BoardLayout>
      <div className="mx-auto grid max-w-2xl grid-cols-1 gap-2.5 px-2 pb-10 min-[22.5rem]:px-3 wide:max-w-6xl wide:roomy:px-6">
        {whole && (
          <Summary subject={subject} review={whole} isOwn={Object.values(match.players).includes(me ?? '')} />
        )}
        {review && !hasScoresheet && <MoveTable subject={subject} review={review} ply={ply} onStep={jump} />}
        <section className="card flex flex-wrap items-center justify-between gap-3 rounded-2xl p-3 sm:p-5">
          <p className="min-w-0 grow-[99] text-muted">
            {t(`common:gameNames.${gameType}`)} · {formatDate(language, match.finishedAt)}
          </p>
          {game.review && (
            <Link to={analysisPath(gameType, played)} className="btn btn-small grow">
              <Microscope />
              {t('analyse')}
            </Link>
          )}
          {match.fen && (
            <DownloadLink
              path={`/games/${roomId}/pgn`}
              fileName={`dorak-${roomId}.pgn`}
              className="btn btn-small grow"
            >
              <Download />
              {t('replay.download')}
            </DownloadLink>
          )}
          <div className="grow">
            <ShareLink link={link} text={t('replay.shareText')} copyLabel={t('copyLink')} />
          </div>
        </section>
        <ReportButton
          about={Object.keys(match.names).map((color) => ({
            userId: match.players[color] ?? '',
            name: match.names[color] ?? '',
          }))}
          roomId={roomId}
          className="justify-self-center"
        />
      </div>
    </>
  );
}
