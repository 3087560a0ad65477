import { Bot, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { SECOND, TABLE } from '../../protocol/constants';
import type { RoomState } from '../../protocol/room';
import { isolate } from '../../protocol/text';
import { KitPiece } from '../boards/KitArt';
import { useTranslation } from '../lib/i18n';
import { requestUntilAnswered } from '../lib/requests';
import type { Answer } from '../lib/requests';
import { playerName } from '../table/match-text';
import { colorsIn } from '../table/played';
import { toast } from '../ui/toasts';

type TableEvent = 'choose-seat' | 'remove-player' | 'fill-seats';

/** Each of these requests does the same when it is repeated, and the state that follows shows what it did. */
function useSend(): (asked: Promise<Answer<TableEvent>>) => void {
  const { t } = useTranslation('games');
  return (asked) =>
    void asked.then((answer) => {
      // A stale request means that the game has begun, which the page is about to show.
      if (answer.success || answer.error === 'stale_move') return;
      toast(t(answer.error === 'room_full' ? 'table.seatGone' : `refusals.${answer.error}`), 'bad');
    });
}

function SeatRow({ state, color }: { state: RoomState; color: string }): ReactNode {
  const { t } = useTranslation('games');
  const send = useSend();
  const { roomId, gameType, myColor, teams } = state;
  const isHost = myColor === colorsIn(state)[0];
  const userId = state.players[color];
  const isEmpty = !userId && !state.bots?.[color];
  const name = playerName(t, state, color);
  const hasPartners = teams && new Set(Object.values(teams)).size < colorsIn(state).length;
  const isPartner = hasPartners && teams[color] === teams[myColor];
  const note = color === myColor ? t('you') : isPartner && t('table.yourPartner');
  return (
    <li
      data-seat={color}
      className={`flex min-h-12 items-center gap-2 rounded-xl ps-3 pe-0.5 ${isEmpty ? 'border border-dashed border-field text-muted' : 'bg-sunken font-bold'}`}
    >
      <KitPiece gameType={gameType} color={color} className="size-6 shrink-0" />
      <span className="min-w-0 grow truncate text-start text-sm">
        <bdi>{name}</bdi>
        {note && <span className="font-normal text-muted"> · {note}</span>}
      </span>
      {isEmpty && !isHost && (
        <button
          type="button"
          aria-label={`${t('table.sitHere')}: ${t(`${gameType}Board:cells.${color}`)}`}
          className="btn btn-small shrink-0 text-sm"
          onClick={() => send(requestUntilAnswered('choose-seat', { roomId, color }))}
        >
          {t('table.sitHere')}
        </button>
      )}
      {isHost && userId && color !== myColor && (
        <button
          type="button"
          aria-label={t('table.remove', { name: isolate(name) })}
          className="btn btn-icon"
          onClick={() => send(requestUntilAnswered('remove-player', { roomId, playerId: userId }))}
        >
          <X />
        </button>
      )}
    </li>
  );
}

/** Shows who has sat down at a table, and lets its host start with the computer in the empty seats. */
export default function WaitingTable({ state }: { state: RoomState }): ReactNode {
  const { t } = useTranslation('games');
  const send = useSend();
  const { roomId, kind, myColor, allowComputer } = state;
  const colors = colorsIn(state);
  const isSearch = kind === 'random';
  return (
    <>
      {!isSearch && colors.length > 2 && (
        <ul
          data-gathering
          aria-label={t('table.seats')}
          className="grid grid-cols-1 content-start gap-1.5 low:row-span-2"
        >
          {colors.map((color) => (
            <SeatRow key={color} state={state} color={color} />
          ))}
        </ul>
      )}
      {allowComputer && (
        <p role="status" className="text-sm text-muted">
          {t('table.computerWillFill', { seconds: TABLE.waitForPeople / SECOND })}
        </p>
      )}
      {!allowComputer && myColor === colors[0] && (
        <button
          type="button"
          className={`btn text-sm ${isSearch ? 'btn-primary' : 'btn-small'}`}
          onClick={() => send(requestUntilAnswered('fill-seats', { roomId }))}
        >
          <Bot />
          {t(isSearch ? 'table.allowComputer' : 'table.fill')}
        </button>
      )}
    </>
  );
}
