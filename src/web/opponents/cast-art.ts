// Each character wears or carries something, so that none is mistaken for a player's avatar.
import type { Opponent } from '../../games/game';
import { oval } from '../ui/face-art';
import type { FaceArt } from '../ui/face-art';

const [INK, WHITE, CREAM, PINK, RED] = ['#171b2e', '#ffffff', '#fdebc8', '#f79fae', '#d23b2e'];
const [GOLD, ORANGE, TAN, BROWN, DARK] = ['#ffc53d', '#f0862c', '#dcab6e', '#9a6a3e', '#5d3d24'];

/** Draws an eye with a glint in it. */
const eye = (x: number, y: number, size: number): [string, string][] => [
  [INK, oval(x, y, size, size + 0.3)],
  [WHITE, oval(x + size / 4, y - size / 2, size / 3)],
];

// prettier-ignore
export const CAST_ART: Record<Opponent, FaceArt> = {
  chick: ['#b9ebd2', [GOLD, 'M24 15c-2-3-2-6 0-9 2 3 2 6 0 9M24 15c-4-1-6-3-6-6 3 0 5 3 6 6'], ['#ffd95e', oval(24, 27, 14, 14)],
    [PINK, oval(14.5, 28, 2.4, 1.6)], ...eye(18.5, 23.5, 2), [ORANGE, 'M20.5 27.5q3.5-3 7 0L24 32z'],
    [WHITE, 'M8 33l4 4 4-4 4 4 4-4v15C14 48 8 42 8 33']],
  cat: ['#d9c8fa', ['#7c86a3', `M9.5 22 10 6l12 7z${oval(24, 24, 15, 12.5)}`], ['#7c86a3', 'M15 32h10v16H11z'], [PINK, 'M12 15.5V9.5l5.5 3.5z'],
    ['#525b78', 'M23 11.5h2l-1 6zM18.5 12.5l2-.7.3 5zM9 22l4.5 1.5L9 25z'], [WHITE, oval(21.3, 29.5, 3.6, 3)],
    ['#c9f07a', oval(17.5, 22.5, 3)], ...eye(17.8, 22.5, 1.7), [PINK, 'M22 26.5h4L24 29z'],
    [WHITE, 'M16 29l-11-2v.8l11 2zm0 2L5.5 33v.8l10.5-2z'], [RED, `M24 40l-8-4v8z`], [GOLD, oval(24, 40, 2)]],
  fennec: ['#ffb7a6', [TAN, 'M13 27C6 22 5 12 8 4c7 3 13 9 14 17z'], [PINK, 'M14 23c-4-4-5-9-4-14 4 3 7 7 8 11z'],
    ['#1f3fa8', 'M14 37h11v11H11z'], [CREAM, 'M25 18c-9-1-15 5-16 13 4 6 10 9 16 10z'], [WHITE, 'M9 31c7-1 12 1 16 5v5c-6-1-12-4-16-10'],
    ...eye(18, 28, 2), [INK, `${oval(24, 34, 2, 1.5)}M21 37q3 2.4 6 0-3 1-6 0`]],
  turtle: ['#ffe7a8', ['#2f7d52', oval(24, 43, 23, 21)], ['#58a56f', 'M4 37l4-7 6 2v8l-7 3zM7 46l8-4 4 6H8z'],
    ['#a5d977', 'M18 30h7v18h-8z'], ['#b9e58c', oval(24, 22, 12.5, 12)], [DARK, `${oval(18.5, 20.5, 4.8)}M22 19.5h3v1.2h-3z`],
    [WHITE, oval(18.5, 20.5, 3.7)], ...eye(19, 20.8, 1.7), [PINK, oval(15.5, 27.5, 2, 1.3)], [INK, 'M19.5 28q4.5 4.5 9 0-4.5 2-9 0']],
  camel: ['#a5dcf7', ['#c08a4e', `M18 32h7v16h-9z${oval(10.5, 18, 4, 2.3)}`], [TAN, oval(24, 22, 11.5, 10)],
    [RED, 'M19.5 5H25v9h-7.5z'], [INK, 'M23.5 3h1v3h-1z'], [CREAM, oval(24, 33, 10, 8)], ...eye(17.5, 21.5, 2),
    [BROWN, `M15 20.8q2.5-3.5 5 0z${oval(20.5, 30, 1.8, 0.9)}`], [DARK, 'M17.5 34q6.5 6 13 0-6.5 2-13 0'], [WHITE, 'M22 35h1.8v2.2H22z']],
  oryx: ['#f5b45a', [INK, 'M19.5 18 15 0h1.5l6 17z'], [WHITE, 'M17 21c-5 1-9-1-10-5 5-1 9 1 10 5'], ['#e6dfd2', 'M18 34h7v14H15z'],
    [WHITE, 'M25 15c-7 0-10 4-10 9s3 10 4 14c1 3 3 4 6 4z'], [DARK, 'M15.2 22c3-1 5 1 5 4l-1.7 10c-2-5-3.7-9-3.3-14M21 16.5h6L24 21zM24 26l-2.5 7h5z'],
    [WHITE, oval(18, 25, 2.5)], ...eye(18.2, 25, 1.7), [INK, oval(22.2, 38, 1.2, 0.8)], ['#12857f', 'M16.5 42q4 3 8.5 3v3q-5 0-9-3z']],
  falcon: ['#7fd3d0', [RED, 'M24 12c-2-3-2-6 0-10 2 4 2 7 0 10M24 12c-4-1-6-3-7-7 4 1 6 3 7 7'], [DARK, oval(24, 33, 15.5, 23)], [CREAM, oval(24, 42, 11.5, 16)],
    [DARK, 'M14 25h5l-2 11q-3-4-3-11M19 40l1 2 1-2zM23 44l1 2 1-2z'], [GOLD, `${oval(17.5, 22.5, 3.8)}M20 27q4-5 8 0l-4 5z`], ...eye(17.8, 22.7, 2.3),
    [INK, 'M12 17l10 3v1.6L12 19z'], ['#46507a', 'M20.5 27.5q3.5-2 7 0L24 36z']],
  owl: ['#9db4ff', [WHITE, 'M5 17l1 2 2 1-2 1-1 2-1-2-2-1 2-1z'], [BROWN, oval(24, 33, 15.5, 20)], [TAN, oval(24, 47, 10, 10)],
    [CREAM, oval(17.5, 26, 7)], [GOLD, oval(17.5, 26, 4.6)], ...eye(17.8, 26, 2.7), [ORANGE, 'M21.5 30h5L24 36z'],
    [BROWN, 'M18 42l1.5 2 1.5-2zM22.5 45l1.5 2 1.5-2z'], [INK, 'M16 11h9v6c-4 0-7 0-9 1z'], ['#2b3a78', 'M8 10l16-5 1 5-1 4z'], [GOLD, oval(24, 9.5, 1.4, 1)]],
};
