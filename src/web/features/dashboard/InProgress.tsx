import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { GameType } from '../../../games/catalog';
import type { RoomState } from '../../../protocol/room';
import { GamePicture } from '../../boards/GamePicture';
import { matchPath, openMatches } from '../../lib/my-matches';
import { request, useWhenConnected } from '../../lib/socket';
import { useStore } from '../../lib/store';
import { opponentNames } from '../../table/match-text';
import { isUnfinished, playedOf } from '../../table/played';
import { ForwardArrow } from '../../ui/Arrows';

function Unfinished({ gameType }: { gameType: GameType }): ReactNode {
  const [state, setState] = useState<RoomState | null>(null);
  useWhenConnected(async () => {
    const answer = await request('resume-computer-game', { gameType });
    setState(answer.success ? answer.state : null);
  });
  return isUnfinished(state) && <Resume state={state} />;
}

function Resume({ state }: { state: RoomState }): ReactNode {
  const { t } = useTranslation('main');
  const { gameType, roomId } = state;
  return (
    <Link to={matchPath(roomId)} className="choice rounded-3xl border-brand py-3">
      <GamePicture
        gameType={gameType}
        position={playedOf(state).position}
        className="aspect-square w-14 shrink-0"
      />
      <span className="min-w-0 grow">
        <span className="block font-bold">{t('dashboard.resume')}</span>
        <span className="line-clamp-2 text-sm text-muted">
          {t('dashboard.against', {
            game: t(`common:gameNames.${gameType}`),
            name: opponentNames(t, state),
          })}
        </span>
      </span>
      <ForwardArrow />
    </Link>
  );
}

/** The player's online games, or else the one that they left against the computer. */
export function InProgress({ gameType }: { gameType: GameType }): ReactNode {
  const playing = useStore(openMatches).filter(({ state }) => state.status === 'playing');
  if (playing.length === 0) return <Unfinished key={gameType} gameType={gameType} />;
  return playing.map(({ state }) => <Resume key={state.roomId} state={state} />);
}
