// This page reviews a line that is no stored match, such as an imported game. Its address holds the moves.
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import type { GameType } from '../../../games/catalog';
import { replay } from '../../../games/moves';
import { winnerOf } from '../../../games/places';
import { rulesOf } from '../../boards';
import { useTranslation } from '../../lib/i18n';
import { Navigate } from '../../lib/page-visit';
import { useLocation } from '../../lib/router';
import { analysisPath, readStudy } from '../../table/analysis-link';
import type { Study } from '../../table/analysis-link';
import { NoReviewYet } from './NoReviewYet';
import { Replay } from './Replay';
import { NO_PROGRESS } from './subject';
import type { ReplayedGame } from './subject';
import { useLineReview } from './use-line-review';

const LONGEST_NAME = 40;

function ReviewedLine({
  gameType,
  study,
  search,
}: {
  gameType: GameType;
  study: Study;
  search: string;
}): ReactNode {
  const { t } = useTranslation();
  const { review, progress = NO_PROGRESS, error, retry } = useLineReview(gameType, study);
  const game = rulesOf(gameType);
  const outcome = useMemo(() => game.outcome(replay(game, study.start, study.moves)), [game, study]);
  const winner = outcome && winnerOf(outcome);
  const query = new URLSearchParams(search);
  const nameOf = (color: string): string =>
    query.get(color)?.trim().slice(0, LONGEST_NAME) || t(`${gameType}Board:cells.${color}`);
  const match: ReplayedGame = {
    gameType,
    startPosition: study.start,
    moves: study.moves,
    players: {},
    avatars: {},
    names: Object.fromEntries(game.colors.map((color) => [color, nameOf(color)])),
    level: null,
    winnerColor: winner === null ? null : game.colors[winner]!,
    reason: outcome && (winner === null ? 'draw' : 'line'),
  };
  return (
    <Replay match={match} review={review} progress={error ? undefined : progress}>
      <NoReviewYet error={error} onRetry={() => retry(false)} onAccept={() => retry(true)} />
    </Replay>
  );
}

export default function LineReplay({ gameType }: { gameType: GameType }): ReactNode {
  const { search } = useLocation();
  const study = useMemo(() => readStudy(gameType, search), [gameType, search]);
  // With no moves there is nothing to review, and the analysis board is where a game is brought in.
  if (study.moves.length === 0) return <Navigate to={analysisPath(gameType, study)} replace />;
  return <ReviewedLine key={search} gameType={gameType} study={study} search={search} />;
}
