import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { games } from '../../../games';
import { seenBy } from '../../../games/game';
import type { Seat } from '../../../games/game';
import { playThrough } from '../../../games/moves';
import type { CallReply, ReviewedMove } from '../../../protocol/http';
import { isolate } from '../../../protocol/text';
import { announce } from '../../lib/announce';
import { formatDate } from '../../lib/format';
import { useLanguage } from '../../lib/i18n';
import { useEntryState, withState } from '../../lib/navigation';
import { useOrigin } from '../../lib/site';
import { describeEnding } from '../../table/ending-words';
import { personIn, playerName } from '../../table/match-words';
import { MatchScreen } from '../../table/MatchScreen';
import { seatWith } from '../../table/played';
import { PlayerCard } from '../../table/PlayerCard';
import { StepButtons } from '../../table/StepButtons';
import { ShareLink } from '../../ui/ShareLink';
import { Commentary } from './Commentary';
import { LeadChart } from './LeadChart';
import { MoveTable } from './MoveTable';
import { leadersOf, marksOf } from './review';
import { sayBetter, sayVerdict } from './review-words';

export type FinishedGame = CallReply<'GET /games/:roomId'>;

interface Props {
  match: FinishedGame;
  review?: readonly ReviewedMove[];
  /** Shown until there is a review. */
  children?: ReactNode;
}

export function Replay({ match, review, children }: Props): ReactNode {
  const { t } = useTranslation('games');
  const navigate = useNavigate();
  const language = useLanguage();
  const link = `${useOrigin()}/replay/${match.roomId}?lng=${language}`;
  const { gameType, roomId, moves } = match;
  const game = games[gameType];
  const last = moves.length;
  const [ply, setPly] = useEntryState('ply', last);
  const [start] = useState(() => match.startPosition ?? match.start ?? game.start(Math.random));
  const played = playThrough(game, start, moves.slice(0, ply));
  const { position } = played;
  const nameOf = (seat: Seat): string => isolate(playerName(t, match, game.colors[seat]));
  const winner = match.winnerColor === null ? null : seatWith(gameType, match.winnerColor);
  const whole = playThrough(game, start, moves);
  const subject = { gameType, nameOf, winner, movers: whole.movers };
  const ending = describeEnding(t, match, whole.position);

  function headingAt(at: number): string {
    if (at === last) return ending.title;
    return review ? t('review:before', { number: at + 1, last }) : t('replay.position', { ply: at, last });
  }

  function comment(at: number): string {
    const move = review?.[at];
    return `${headingAt(at)}. ${move ? `${sayVerdict(t, subject, move)} ${sayBetter(t, subject, move)}` : ''}`.trim();
  }

  function step(to: number): void {
    // A step forward is announced with the move it is.
    if (to < ply) announce(comment(to));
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
      color={game.colors[seat]}
      name={playerName(t, match, game.colors[seat])}
      {...personIn(match, game.colors[seat])}
      note={match.level && match.players[game.colors[seat]] === null && t(`levels.${match.level}`)}
      isToMove={ply < last && game.turn(position) === seat}
    />
  );
  return (
    <>
      <MatchScreen
        gameType={gameType}
        title={t('layout:pages.replay.title')}
        played={{ ...played, position: seenBy(game, position, null) }}
        marks={review?.[ply] && marksOf(review[ply])}
        isStill
        nameOf={nameOf}
        nextUp={comment(ply)}
        players={[card(0), card(1)]}
      >
        <section className="card flex flex-col gap-2 rounded-2xl p-3 sm:p-4">
          <StepButtons ply={ply} last={last} onStep={step} />
          <h2 className="truncate text-lg roomy:text-xl">{headingAt(ply)}</h2>
          {ply === last && <p className="-mt-2 text-sm text-muted">{ending.text}</p>}
          {review ? (
            <Commentary
              subject={subject}
              review={review}
              ply={ply}
              onStep={jump}
              onRetry={game.outcome(position) ? undefined : () => void retry()}
            />
          ) : (
            children
          )}
          <div dir="ltr" className="relative mt-auto">
            {review && <LeadChart gameType={gameType} leaders={leadersOf(review, subject.movers)} />}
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
      </MatchScreen>
      <div className="mx-auto grid max-w-2xl grid-cols-1 gap-2.5 px-2 pb-10 min-[22.5rem]:px-3 wide:max-w-6xl wide:roomy:px-6">
        {review && <MoveTable subject={subject} review={review} ply={ply} onStep={jump} />}
        <section className="card flex flex-wrap items-center justify-between gap-3 rounded-2xl p-3 sm:p-5">
          <p className="min-w-0 grow-[99] text-muted">
            {t(`common:gameNames.${gameType}`)} · {formatDate(language, match.finishedAt)}
          </p>
          <div className="grow">
            <ShareLink link={link} text={t('replay.shareText')} copyLabel={t('copyLink')} />
          </div>
        </section>
      </div>
    </>
  );
}
