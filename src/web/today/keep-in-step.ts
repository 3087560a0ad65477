// In the background, this file fetches the packs of puzzles and sends what was played offline.
import { PUZZLE_GAMES } from '../../games/catalog';
import { MINUTE, SECOND } from '../../protocol/constants';
import { call } from '../lib/api';
import { isOnline } from '../lib/network';
import { currentUser } from '../lib/session';
import {
  VISITOR,
  dated,
  isCurrent,
  keep,
  keepDaily,
  keepForPlayer,
  kept,
  keptFor,
  practiceLeft,
} from './kept';
import { refreshToday } from './refresh-today';

/** A phone can get its data back without any event, so unsent moves are tried this often. */
const SEND_EVERY = 15 * SECOND;
const FETCH_EVERY = 10 * MINUTE;

async function fetchDailies(): Promise<void> {
  if (isCurrent(kept.get().daily)) return;
  const daily = dated(await call('GET /puzzle-packs/:name', { params: { name: 'daily' } }));
  keep(() => ({ daily }));
}

/** A pack is replaced only once it has been used, and a puzzle that is in hand stays. */
async function fetchPractice(): Promise<void> {
  const { practice: known } = kept.get();
  if (known && practiceLeft(kept.get()).length === known.puzzles.length) return;
  if (isCurrent(known)) return;
  const pack = dated(await call('GET /puzzle-packs/:name', { params: { name: 'practice' } }));
  keep((before) => {
    if (before.practice?.day === pack.day) return {};
    const inHand = practiceLeft(before).filter(({ id }) => before.practised?.[id]);
    return {
      practice: { ...pack, puzzles: [...inHand, ...pack.puzzles] },
      practised: Object.fromEntries(inHand.map(({ id }) => [id, before.practised![id]!])),
    };
  });
}

function fetchWhatIsMissing(): void {
  if (!navigator.onLine) return;
  if (!isCurrent(keptFor(kept.get()).today)) void refreshToday();
  // A failure is tried again at the next turn.
  fetchDailies()
    .then(fetchPractice)
    .catch(() => undefined);
}

/** What a visitor solved goes to whoever signs in next. An account's own moves never pass to another. */
function takeOverVisitorsDailies(userId: string): void {
  const { dailies } = keptFor(kept.get(), VISITOR);
  if (!dailies) return;
  keepForPlayer(VISITOR, () => ({ dailies: undefined }));
  for (const gameType of PUZZLE_GAMES) {
    const hasOwn = keptFor(kept.get(), userId).dailies?.[gameType]?.isUnsent;
    if (dailies[gameType]?.status === 'solved' && !hasOwn) keepDaily(userId, gameType, dailies[gameType]);
  }
}

function sendWhatIsUnsent(): void {
  const userId = currentUser.get()?.id;
  if (!userId) return;
  takeOverVisitorsDailies(userId);
  const hasUnsent = Object.values(keptFor(kept.get()).dailies ?? {}).some((each) => each?.isUnsent);
  if (!hasUnsent) return;
  import('./send-dailies').then(
    ({ sendDailies }) => sendDailies(),
    () => undefined,
  );
}

export function keepPuzzlesInStep(): void {
  function catchUp(): void {
    sendWhatIsUnsent();
    fetchWhatIsMissing();
  }
  catchUp();
  isOnline.subscribe(catchUp);
  currentUser.subscribe(catchUp);
  setInterval(sendWhatIsUnsent, SEND_EVERY);
  setInterval(fetchWhatIsMissing, FETCH_EVERY);
}
