// This file holds what the browser keeps, so that puzzles and the streak are there without a network.
import type { GameType } from '../../games/catalog';
import type { PuzzleProgress } from '../../games/puzzle-moves';
import { DAY } from '../../protocol/constants';
import type { PuzzlePack, Today } from '../../protocol/http';
import { currentUser } from '../lib/session';
import { saved } from '../lib/storage';
import { Store } from '../lib/store';

export type PackedPuzzle = PuzzlePack['puzzles'][number];

/** `endsAt` is the site's next midnight, on this device's clock. */
type Dated<T> = T & { endsAt: number };

export interface DailyAttempt extends PuzzleProgress {
  id: string;
  /** The attempt has moves that the server has not confirmed. */
  isUnsent: boolean;
}

/** Each account has its own entry, so that nothing is shown to another, or sent in its name. */
export interface KeptForPlayer {
  today?: Dated<Today>;
  dailies?: Partial<Record<GameType, DailyAttempt>>;
  /** The server refused a daily that was solved offline. */
  refused?: { reason: 'late' | 'shown'; at: number };
  changedAt?: number;
}

export interface Kept {
  daily?: Dated<PuzzlePack>;
  practice?: Dated<PuzzlePack>;
  /** The progress at each practice puzzle that has been begun, by id. `isLeft` means that the player moved on. */
  practised?: Record<string, PuzzleProgress & { isLeft?: true }>;
  players?: Record<string, KeptForPlayer>;
}

/** By then an entry can neither count nor say anything about the streak. */
const KEPT_FOR = 2 * DAY;

const read = (): Kept => saved.getJson('puzzles') ?? {};

export const kept = new Store<Kept>({});
if (typeof window !== 'undefined') {
  kept.set(read());
  window.addEventListener('storage', () => kept.set(read()));
}

export const dated = <T extends { nextIn: number }>(reply: T): Dated<T> => ({
  ...reply,
  endsAt: Date.now() + reply.nextIn,
});

export const isCurrent = <T extends { endsAt: number }>(value: T | undefined): value is T =>
  value !== undefined && Date.now() < value.endsAt;

/** Someone who is offline cannot become a guest, so they play under this id. */
export const VISITOR = 'visitor';

export const playerId = (): string => currentUser.get()?.id ?? VISITOR;

export const keptFor = ({ players }: Kept, id = playerId()): KeptForPlayer => players?.[id] ?? {};

/** The change is made to what is stored now, since another tab may have written to it. */
export function keep(change: (before: Kept) => Kept): void {
  const before = read();
  const after = { ...before, ...change(before) };
  saved.set('puzzles', JSON.stringify(after));
  kept.set(after);
}

export function keepForPlayer(id: string, change: (before: KeptForPlayer) => KeptForPlayer): void {
  keep((before) => {
    const own = keptFor(before, id);
    const recent = Object.entries(before.players ?? {}).filter(
      ([, { changedAt = 0 }]) => Date.now() - changedAt < KEPT_FOR,
    );
    return {
      players: { ...Object.fromEntries(recent), [id]: { ...own, ...change(own), changedAt: Date.now() } },
    };
  });
}

export function keepDaily(id: string, gameType: GameType, attempt: DailyAttempt | undefined): void {
  keepForPlayer(id, ({ dailies }) => ({ dailies: { ...dailies, [gameType]: attempt } }));
}

/** Returns today's puzzle in this game, if the browser has it. */
export const keptDaily = ({ daily }: Kept, gameType: GameType): PackedPuzzle | undefined =>
  isCurrent(daily) ? daily.puzzles.find((each) => each.gameType === gameType) : undefined;

export const practiceLeft = ({ practice, practised }: Kept): PackedPuzzle[] =>
  practice?.puzzles.filter(({ id }) => !practised?.[id]?.isLeft) ?? [];
