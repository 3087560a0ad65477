import { GAME_TYPES, catalog } from '../games/catalog';
import type { GameType } from '../games/catalog';

export const BADGE_TYPES = [
  'firstWin',
  'firstLoss',
  'winStreak',
  'gifted',
  'certified',
  'highScore',
  'connect4Master',
  'xoChampion',
  'nimStrategist',
  'memoryPro',
  'wordWizard',
  'chessGrandmaster',
  'ludoChampion',
  'dominoMaster',
  'tawlaMaster',
] as const;
export type BadgeType = (typeof BADGE_TYPES)[number];

export const isBadgeType = (type: unknown): type is BadgeType => BADGE_TYPES.includes(type as BadgeType);

export function badgeIcon(type: string): 'trophy' | 'gift' | 'badge' {
  if (type === 'gifted') return 'gift';
  return type === 'certified' || type === 'firstLoss' ? 'badge' : 'trophy';
}

/** The running totals that badges are judged on. */
export interface Tally {
  score: number;
  streak: number;
  losses: number;
  onlineGames: number;
  wins: Partial<Record<GameType, number>>;
  hardWins: Partial<Record<GameType, number>>;
  /** Counts the wins against each of the computer's characters, by game. */
  beaten: Record<string, Record<string, number>>;
  /** Counts every game with a result, including wins past a daily limit. No badge depends on these. */
  results: Record<string, Record<'win' | 'draw' | 'loss', number>>;
}

export interface BadgeProgress {
  type: string;
  current: number;
  goal: number;
}

/** Returns the progress toward each badge that this site can award, leaving out those of games it lacks. */
export function badgeProgress(tally: Tally): BadgeProgress[] {
  const toward = (type: string, count: number, goal: number): BadgeProgress => ({
    type,
    current: Math.min(count, goal),
    goal,
  });
  const wins = Object.values(tally.wins).reduce((sum, count) => sum + count, 0);
  const progress = [
    toward('firstWin', wins, 1),
    toward('firstLoss', tally.losses, 1),
    toward('winStreak', tally.streak, 3),
    toward('certified', tally.onlineGames, 10),
    toward('highScore', tally.score, 50),
  ];
  for (const type of GAME_TYPES) {
    const { master, hardWin } = catalog[type].badges;
    if (hardWin) progress.push(toward(hardWin, tally.hardWins[type] ?? 0, 1));
    progress.push(toward(master, tally.wins[type] ?? 0, 10));
  }
  return progress;
}
