import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { CHANCE, colorOf, moverOnShow, seatsOf, seenBy } from '../../../games/game';
import type { Seat } from '../../../games/game';
import { positionsOf } from '../../../games/moves';
import type { ReviewedMove } from '../../../protocol/http';
import { isolate } from '../../../protocol/text';
import { kitOf, rulesOf } from '../../boards';
import { announce } from '../../lib/announce';
import { useTranslation } from '../../lib/i18n';
import { useEntryState, withState } from '../../lib/navigation';
import { useNavigate } from '../../lib/page-visit';
import { useUser } from '../../lib/session';
import { computerNote } from '../../opponents/opponent-text';
import { describeEnding } from '../../table/ending-text';
import { personIn, playerName } from '../../table/match-text';
import { BoardLayout } from '../../table/BoardLayout';
import { PlayerCard } from '../../table/PlayerCard';
import { Scoresheet } from '../../table/Scoresheet';
import { StepButtons } from '../../table/StepButtons';
import { useLine } from '../../table/use-line';
import { Commentary } from './Commentary';
import { Moments } from './Moments';
import { MoveTable } from './MoveTable';
import { OpeningName } from './OpeningName';
import { ReplayFooter } from './ReplayFooter';
import { marksOf } from './review';
import { ReviewChart, Standing } from './ReviewChart';
import { commentAt, headingAt } from './step-text';
import { rollsEachTurn, stopsOf } from './stops';
import type { Progress, ReplayedGame, Review } from './subject';
import { FaultSign, Summary } from './Summary';
import { Working } from './Working';

interface Props {
  match: ReplayedGame;
  review?: Review;
  /** This is given while a review is being worked out. */
  progress?: Progress;
  /** These are shown if there is no review, and none on its way. */
  children?: ReactNode;
}

export function Replay({ match, review: whole, progress, children }: Props): ReactNode {
  const review = whole?.moves;
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const { gameType, roomId, moves } = match;
  const game = rulesOf(gameType);
  const last = moves.length;
  const [ply, setPly] = useEntryState('ply', last);
  const faults = (whole ? whole.summary.worst?.map((at) => whole.moves[at]!) : progress?.found) ?? [];
  const verdictAt = (at: number): ReviewedMove | undefined =>
    review?.[at] ?? faults.find((each) => each.ply === at);
  const verdict = verdictAt(ply);
  // A chess review comes with the lines that its words describe.
  const line = useLine(
    gameType,
    () => verdict?.why?.line && Promise.resolve({ line: verdict.why.line.slice(1) }),
  );
  const start = match.startPosition;
  const positions = useMemo(() => positionsOf(game, start, moves), [game, start, moves]);
  const movers = moves.map((_, at) => game.turn(positions[at]));
  const stops = useMemo(() => stopsOf(game, positions), [game, positions]);
  const stop = stops.findIndex((each) => each >= ply);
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
  const { lines = [], mark } = kitOf(gameType).replayAdvice?.(t, position, positions[ply + 1]) ?? {};
  const me = useUser()?.id;
  const seats = seatsOf(game, position);
  const ownSeat = seats.find((seat) => me && match.players[colorOf(game, seat)] === me);
  const nameOf = (seat: Seat): string => isolate(playerName(t, match, colorOf(game, seat)));
  const loser = seats.find((seat) => match.places?.[colorOf(game, seat)] === 2);
  const subject = { gameType, nameOf, movers, positions, reason: match.reason, loser, ownSeat };
  const ending = match.reason
    ? describeEnding(t, match, positions[last])
    : { title: t('review:lastPosition'), text: '' };
  const steps = { subject, stops, review, endingTitle: ending.title };
  const heading = headingAt(t, steps, ply);

  function step(to: number): void {
    // A step forward is announced with the move it is.
    if (to < ply) announce(commentAt(t, steps, to));
    // The board announces only the roll that it stops at. A review has already spoken of the move before it.
    else if (to === ply + 2 && !review && rollsEachTurn(game))
      announce(
        kitOf(gameType).describeMove(t, nameOf(movers[ply]!), moves[ply], positions[ply + 1], position),
      );
    line.stop();
    setPly(to);
  }

  /** For buttons that may be further down the page than the board. */
  function jump(to: number): void {
    step(to);
    window.scrollTo(0, 0);
  }

  function retry(roomId: string): void {
    // So that going back finds the same move.
    navigate('.', { replace: true, ...withState({ ply }) });
    navigate(`/game/${gameType}/computer`, withState({ retryOf: { roomId, ply } }));
  }

  const canRetry = !game.outcome(position) && (ply < last || moverOnShow(game, position) !== CHANCE);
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
        viewer={ownSeat}
        marks={line.isOn ? [] : verdict ? marksOf(verdict) : mark && [mark]}
        threats={line.isOn ? [] : review?.[ply]?.why?.cells}
        isStill
        isForShow
        nameOf={nameOf}
        nextUp={line.isOn ? null : commentAt(t, steps, ply)}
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
            remarkOn={(at) => <FaultSign move={verdictAt(at)} />}
            onStep={step}
          />
        )}
        <section className="card flex flex-col gap-2 rounded-2xl p-3 sm:p-4">
          {!hasScoresheet && (
            <div className="-order-2">
              <StepButtons ply={stop} last={stops.length - 1} onStep={(to) => step(stops[to]!)} />
            </div>
          )}
          <div className="flex flex-wrap items-center justify-between gap-x-2">
            <h2 className="max-w-full truncate text-lg roomy:text-xl">{heading}</h2>
            {whole && !game.outcome(position) && <Standing subject={subject} review={whole} ply={ply} />}
          </div>
          {ply === last && ending.text && <p className="-mt-2 text-sm text-muted">{ending.text}</p>}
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
              isStored={roomId !== undefined}
              onRetry={canRetry && roomId ? () => retry(roomId) : undefined}
            />
          ) : progress ? (
            <Working subject={subject} progress={progress} ply={ply} onStep={jump} />
          ) : (
            children
          )}
          <div dir="ltr" className="relative mt-auto">
            {whole && <ReviewChart subject={subject} review={whole} stops={stops} />}
            <input
              type="range"
              min={0}
              max={stops.length - 1}
              value={stop}
              aria-label={t('moves')}
              aria-valuetext={heading}
              className="scrubber"
              onChange={(event) => step(stops[event.target.valueAsNumber]!)}
            />
          </div>
        </section>
      </BoardLayout>
      <div className="mx-auto grid max-w-2xl grid-cols-1 gap-2.5 px-2 pb-10 min-[22.5rem]:px-3 wide:max-w-6xl wide:roomy:px-6">
        {game.fen && <OpeningName start={start} moves={moves} />}
        <Moments subject={subject} faults={faults} onStep={jump} />
        {whole && <Summary subject={subject} review={whole} onStep={jump} />}
        {review && !hasScoresheet && (
          <MoveTable subject={subject} review={review} stops={stops} ply={ply} onStep={jump} />
        )}
        <ReplayFooter match={match} played={played} />
      </div>
    </>
  );
}
