// A daily puzzle that was played offline is sent as its moves, and the server plays them again.
import { PUZZLE_GAMES } from '../../games/catalog';
import { call, isApiError } from '../lib/api';
import { refetchCall, setCached } from '../lib/query';
import { currentUser, rereadSession } from '../lib/session';
import { keepDaily, keepForPlayer, kept, keptFor } from './kept';
import { refreshToday } from './refresh-today';

type PuzzleGame = (typeof PUZZLE_GAMES)[number];

async function sendDaily(gameType: PuzzleGame): Promise<void> {
  // Another tab may just have logged in as someone else.
  rereadSession();
  const userId = currentUser.get()?.id;
  const unsent = () => (userId ? keptFor(kept.get(), userId).dailies?.[gameType] : undefined);
  const sent = unsent();
  if (!userId || !sent?.isUnsent) return;

  const { id, moves, mistakes, status } = sent;
  const tries = status === 'shown' ? [] : moves.filter((_, ply) => ply % 2 === 0);
  const query = { gameType };
  const reply = await call('POST /offline-puzzles', {
    query,
    body: { id, tries, mistakes, gaveUp: status === 'shown' },
  }).catch((error: unknown) => {
    if (isApiError(error, 'INVALID_MOVE')) return { isCounted: false, puzzle: undefined };
    throw error;
  });
  if (currentUser.get()?.id !== userId) return;
  // A move that was made meanwhile has yet to be sent.
  if (JSON.stringify(unsent()) !== JSON.stringify(sent)) return sendDaily(gameType);

  const { isCounted, puzzle } = reply;
  if (puzzle) setCached('GET /puzzles/:kind', puzzle, { params: { kind: 'daily' }, query });
  else refetchCall('GET /puzzles/:kind');
  if (status === 'solved' && !isCounted)
    keepForPlayer(userId, () => ({ refused: { reason: puzzle ? 'shown' : 'late', at: Date.now() } }));
  keepDaily(
    userId,
    gameType,
    puzzle && { id, moves: puzzle.moves, mistakes: puzzle.mistakes, status: puzzle.status, isUnsent: false },
  );
  await refreshToday();
}

let sending: Promise<unknown> | null = null;

/** Whatever gets no answer stays unsent, and it is safe to send again. */
export function sendDailies(): void {
  if (!navigator.onLine) return;
  sending ??= Promise.allSettled(PUZZLE_GAMES.map(sendDaily)).finally(() => {
    sending = null;
  });
}
