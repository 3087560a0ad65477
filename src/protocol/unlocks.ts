// A player's all-time score unlocks avatars and board styles. Points are never spent.
import type { AvatarName } from './avatars';

export const BOARD_STYLES = ['slate', 'berry', 'sea', 'olive', 'coffee'] as const;
export type BoardStyle = (typeof BOARD_STYLES)[number];

export type Unlock = { points: number } & (
  { kind: 'avatar'; name: AvatarName } | { kind: 'board'; name: BoardStyle }
);

/** These are in the order in which they unlock. An avatar that is not listed is everyone's from the start. */
export const UNLOCKS: readonly Unlock[] = [
  { points: 3, kind: 'avatar', name: 'bee' },
  { points: 8, kind: 'board', name: 'berry' },
  { points: 15, kind: 'avatar', name: 'elephant' },
  { points: 25, kind: 'board', name: 'sea' },
  { points: 40, kind: 'avatar', name: 'octopus' },
  { points: 60, kind: 'board', name: 'coffee' },
  { points: 90, kind: 'avatar', name: 'butterfly' },
  { points: 130, kind: 'board', name: 'olive' },
  { points: 180, kind: 'avatar', name: 'tiger' },
  { points: 250, kind: 'board', name: 'slate' },
  { points: 350, kind: 'avatar', name: 'astronaut' },
  { points: 500, kind: 'avatar', name: 'dragon' },
];

export const isUnlocked = (name: AvatarName | BoardStyle, score: number): boolean =>
  UNLOCKS.every((each) => each.name !== name || each.points <= score);

export const nextUnlock = (score: number): Unlock | undefined => UNLOCKS.find(({ points }) => points > score);

export const unlockedBetween = (before: number, after: number): Unlock[] =>
  UNLOCKS.filter(({ points }) => before < points && points <= after);
