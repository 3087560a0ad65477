import type { GameType } from '../../../games/catalog';
import type { Opponent, Options } from '../../../games/game';
import type { RoomState } from '../../../protocol/room';
import { becomeGuest } from '../../lib/become-guest';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { matchPath } from '../../lib/my-matches';
import { useNavigationState, withState } from '../../lib/navigation';
import { useIsStillHere, useNavigate } from '../../lib/page-visit';
import { canPlayOnServer, serverAnswers } from '../../lib/reach';
import { currentUser } from '../../lib/session';
import { useSettings } from '../../lib/site';
import { isCutOff, request } from '../../lib/requests';
import { dropOfflineGame, keepOfflineGame, offlineIdOf } from '../../match/offline-games';
import { handOver } from '../../match/server-session';
import { useConfirmHelp } from '../../table/confirm-help';

interface GameRequest extends Pick<RoomState, 'retryOf'> {
  gameType: GameType;
  options?: Options;
  opponent?: Opponent;
  computerStarts?: boolean;
}

interface ComputerGame {
  /** Shows this game in place of the open page. */
  open: (state: RoomState) => void;
  /** Shows the match that has this id in place of the open page. */
  openId: (id: string) => void;
  /**
   * Starts a game and opens it, offline if the server cannot be reached. It returns the refusal if there is one, which
   * is `scored_game_open` if the player said no.
   */
  start: (wanted: GameRequest) => Promise<string | null>;
  startOffline: (wanted: GameRequest) => void;
}

export function useComputerGame(): ComputerGame {
  const { t } = useTranslation();
  const language = useLanguage();
  const { allowsGuests, allowsStrangers } = useSettings();
  const navigate = useNavigate();
  const isStillHere = useIsStillHere();
  const confirmHelp = useConfirmHelp();
  const { search } = useNavigationState();

  function openId(id: string): void {
    navigate(matchPath(id), { replace: true, ...withState({ search }) });
  }

  function open(state: RoomState): void {
    if (!isStillHere()) return;
    handOver(state);
    openId(state.roomId);
  }

  function startOffline({ gameType, options, opponent, computerStarts }: GameRequest): void {
    // Starting replaces the saved game, which a page that has been left must not do.
    if (!isStillHere()) return;
    keepOfflineGame(gameType, {
      options,
      opponent: opponent!,
      seat: computerStarts ? 1 : 0,
      stage: 'new',
      moves: [],
    });
    openId(offlineIdOf(gameType));
  }

  async function retry(
    retryOf: NonNullable<GameRequest['retryOf']>,
    unlessScoring = true,
  ): Promise<string | null> {
    const answer = await request('retry-game', { ...retryOf, unlessScoring });
    if (!answer.success)
      return answer.error === 'scored_game_open' && (await confirmHelp())
        ? retry(retryOf, false)
        : answer.error;
    open(answer.state);
    return null;
  }

  async function start({ retryOf, ...choices }: GameRequest): Promise<string | null> {
    if (retryOf) return retry(retryOf);
    // A visitor who has been playing offline becomes a guest once that is possible, and starts again from the entry.
    if (!currentUser.get() && allowsGuests && allowsStrangers && (await serverAnswers())) {
      const { gameType, opponent, computerStarts } = choices;
      const isGuest = await becomeGuest(t, language).then(
        () => true,
        () => false,
      );
      if (isGuest) {
        navigate(`/game/${gameType}/computer`, {
          replace: true,
          ...withState({ opponent, computerStarts }),
        });
        return null;
      }
    }
    if (await canPlayOnServer()) {
      if (!isStillHere()) return null;
      const answer = await request('start-computer-game', choices);
      if (answer.success) {
        // A player has one game of each kind against the computer, wherever it is kept.
        dropOfflineGame(choices.gameType);
        open(answer.state);
        return null;
      }
      if (!isCutOff(answer) || (await canPlayOnServer())) return answer.error;
    }
    startOffline(choices);
    return null;
  }

  return { open, openId, start, startOffline };
}
