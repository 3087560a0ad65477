import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { GameType } from '../../../games/catalog';
import type { RoomState } from '../../../protocol/room';
import { isolate } from '../../../protocol/text';
import { GamePicture } from '../../boards/GamePicture';
import { myRoom } from '../../lib/live';
import { withState } from '../../lib/navigation';
import { request, useWhenConnected } from '../../lib/socket';
import { useStore } from '../../lib/store';
import { playerName } from '../../table/match-text';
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
  const { gameType, roomId, level } = state;
  return (
    <Link
      to={`/game/${gameType}/${level ? 'computer' : 'online'}`}
      {...withState({ roomId })}
      className="choice rounded-3xl border-brand py-3"
    >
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
            name: isolate(playerName(t, state, state.opponentColor)),
          })}
        </span>
      </span>
      <ForwardArrow />
    </Link>
  );
}

/** The player's online game, or else the one that they left against the computer. */
export function InProgress({ gameType }: { gameType: GameType }): ReactNode {
  const online = useStore(myRoom)?.state;
  return online?.status === 'playing' ? (
    <Resume state={online} />
  ) : (
    <Unfinished key={gameType} gameType={gameType} />
  );
}
