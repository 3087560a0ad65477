import type { RoomState } from '../../../protocol/room';
import type { EventInput } from '../../../protocol/socket';
import { matchPath } from '../../lib/my-matches';
import { useNavigationState, withState } from '../../lib/navigation';
import { useIsStillHere, useNavigate } from '../../lib/page-visit';
import { request } from '../../lib/socket';
import { handOver } from '../../match/server-session';
import { useConfirmHelp } from '../../table/confirm-help';

type GameRequest = EventInput<'start-computer-game'> & Pick<RoomState, 'retryOf'>;

interface ComputerGame {
  /** Shows this game in place of the open page. */
  open: (state: RoomState) => void;
  /** Starts a game and opens it. It returns the refusal if there is one, which is `scored_game_open` if the player said no. */
  start: (wanted: GameRequest) => Promise<string | null>;
}

export function useComputerGame(): ComputerGame {
  const navigate = useNavigate();
  const isStillHere = useIsStillHere();
  const confirmHelp = useConfirmHelp();
  const { search } = useNavigationState();

  function open(state: RoomState): void {
    if (!isStillHere()) return;
    handOver(state);
    void navigate(matchPath(state.roomId), { replace: true, ...withState({ search }) });
  }

  async function start(wanted: GameRequest, unlessScoring = true): Promise<string | null> {
    const { retryOf, ...choices } = wanted;
    const answer = await (retryOf
      ? request('retry-game', { ...retryOf, unlessScoring })
      : request('start-computer-game', choices));
    if (answer.success) {
      open(answer.state);
      return null;
    }
    return answer.error === 'scored_game_open' && (await confirmHelp()) ? start(wanted, false) : answer.error;
  }

  return { open, start };
}
