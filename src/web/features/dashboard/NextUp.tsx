// Home's main button is the best thing to do now. A person who is waiting comes before the computer, which can wait.
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { catalog } from '../../../games/catalog';
import type { GameType } from '../../../games/catalog';
import { canBeBeaten } from '../../../games/opponents';
import { nameContextOf } from '../../../games/options';
import type { OpenGame } from '../../../protocol/http';
import type { RoomState } from '../../../protocol/room';
import { GamePicture, coloursOf } from '../../boards/GamePicture';
import { usualOptions } from '../../lib/choices';
import { gamesOnOffer } from '../../lib/games-on-offer';
import { useTranslation } from '../../lib/i18n';
import { matchPath, useLiveMatch } from '../../lib/my-matches';
import { openGames } from '../../lib/open-games';
import { useNavigate } from '../../lib/page-visit';
import { useStore } from '../../lib/store';
import { describeSeek, useTakeSeek } from '../../lobby/seek';
import type { Seek } from '../../lobby/use-lobby';
import { likelyUnfinished, useUnfinished } from '../../match/use-unfinished';
import type { Unfinished } from '../../match/use-unfinished';
import { computerNote, opponentLine, opponentName } from '../../opponents/opponent-text';
import { OpponentFace } from '../../opponents/OpponentFace';
import { useLadders } from '../../opponents/use-ladder';
import type { Ladder } from '../../opponents/use-ladder';
import { opponentNames, personIn } from '../../table/match-text';
import { useSeatRequest } from '../../table/use-seat-request';
import { Avatar } from '../../ui/Avatar';
import { SteadyButton } from '../../ui/SteadyButton';
import { OnlineButtons } from './OnlineButtons';
import { describeOpenGame } from './open-game-text';

interface Suggestion {
  gameType: GameType;
  position?: unknown;
  face?: ReactNode;
  above: string;
  title: string;
  below: string;
  action: string;
  act: () => void;
}

const FACE = 'size-16 roomy:size-28';

const hasMoreToBeat = (gameType: GameType, { next, wins }: Ladder): boolean =>
  !wins[next.id] && canBeBeaten(catalog[gameType], next, 0);

interface Props {
  /** This is the game that the player played last. */
  gameType: GameType;
  seek?: Seek;
}

export function NextUp({ gameType, seek }: Props): ReactNode {
  const { t } = useTranslation('main');
  const navigate = useNavigate();
  const seatRequest = useSeatRequest();
  const takeSeek = useTakeSeek(seatRequest);
  const live = useLiveMatch();
  const unfinished = useUnfinished(useMemo(() => likelyUnfinished(gameType), [gameType]));
  const myTurn = useStore(openGames).games.find(({ isMyTurn }) => isMyTurn);
  const ladderIn = useLadders();
  const gameName = (type: GameType, options = usualOptions(type)): string =>
    t(`common:gameNames.${type}`, nameContextOf(options));

  const describe = (
    state: Pick<Unfinished, 'roomId' | 'gameType' | 'options' | 'position'> & { board?: unknown },
  ): Omit<Suggestion, 'title' | 'below'> => ({
    gameType: state.gameType,
    position: state.position ?? state.board,
    above: gameName(state.gameType, state.options),
    action: t('dashboard.resume'),
    act: () => navigate(matchPath(state.roomId)),
  });

  const toReturn = (state: RoomState): Suggestion => ({
    ...describe(state),
    face: <Avatar avatar={personIn(state, state.opponentColor).avatar} className={FACE} />,
    title: opponentNames(t, state),
    below: t(`games:onlineGame.${state.currentTurn === state.myColor ? 'your_turn' : 'opponent_turn'}`),
  });

  const toResume = (state: Unfinished): Suggestion => ({
    ...describe(state),
    face: <OpponentFace opponent={state.opponent!} className={FACE} />,
    title: opponentName(t, state.opponent!),
    below: state.isOffline ? t('games:offline.terms') : computerNote(t, state.level!),
  });

  function toMove(game: OpenGame): Suggestion {
    const { title, status, time } = describeOpenGame(t, game);
    return {
      ...describe(game),
      face: <Avatar avatar={game.opponent?.avatar} className={FACE} />,
      title,
      below: `${status} · ${time}`,
      action: t('dashboard.makeMove'),
    };
  }

  function toJoin(waiting: Seek): Suggestion {
    const { game, terms } = describeSeek(t, waiting);
    return {
      gameType: waiting.gameType,
      above: t('dashboard.someoneWaits'),
      title: game,
      below: terms,
      action: t('dashboard.playThem'),
      act: () => void takeSeek(waiting),
    };
  }

  /** Once a game's ladder has been climbed, the next opponent is in another game. */
  function toClimb(): Suggestion {
    const type =
      [gameType, ...gamesOnOffer()].find((each) => hasMoreToBeat(each, ladderIn(each))) ?? gameType;
    const { rungs, next } = ladderIn(type);
    const name = opponentName(t, next.id);
    const rank = rungs.findIndex(({ id }) => id === next.id) + 1;
    return {
      gameType: type,
      face: <OpponentFace opponent={next.id} className={FACE} />,
      above: t('dashboard.nextOpponent', { game: gameName(type), rank, of: rungs.length }),
      title: name,
      below: opponentLine(t, next.id, 'hello'),
      action: t('games:opponents.play', { name }),
      // The entry page resumes a saved game that this page has not heard of yet, so a quick tap abandons nothing.
      act: () => navigate(`/game/${type}/computer`),
    };
  }

  const isPlaying = live?.status === 'playing';
  function suggest(): Suggestion {
    if (isPlaying) return toReturn(live);
    if (myTurn) return toMove(myTurn);
    if (seek) return toJoin(seek);
    return unfinished ? toResume(unfinished) : toClimb();
  }
  const best = suggest();
  return (
    <section
      data-next-up
      className={`board-card grid grid-cols-1 gap-3 p-3 roomy:gap-5 roomy:p-7 ${coloursOf(best.gameType)}`}
    >
      <p className="-mb-2 text-sm roomy:-mb-3 roomy:text-base">{best.above}</p>
      <div className="flex min-h-18 items-center gap-3 roomy:gap-6">
        {best.face}
        <div className="min-w-0 grow leading-snug">
          <h2 className="truncate text-2xl roomy:text-4xl">
            <bdi>{best.title}</bdi>
          </h2>
          <p className="text-sm roomy:text-lg">{best.below}</p>
        </div>
        <GamePicture
          gameType={best.gameType}
          position={best.position}
          className="aspect-square w-14 shrink-0 drop-shadow-[0_0_1px_white] max-[22.4rem]:hidden roomy:w-32"
        />
      </div>
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        <SteadyButton
          isReadyAtFirst
          meaning={best.action + best.title + best.above}
          className="btn btn-gold text-lg max-sm:w-full roomy:px-8"
          onClick={best.act}
        >
          {best.action}
        </SteadyButton>
        {!isPlaying && <OnlineButtons gameType={best.gameType} seatRequest={seatRequest} />}
      </div>
      <p role="status" className="text-sm font-bold text-yellow empty:absolute">
        {seatRequest.problem}
      </p>
    </section>
  );
}
