// Each face is symmetrical, so only its middle and one side are drawn here, on a square of 48.
import type { AvatarName } from '../../protocol/avatars';

const o = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;

const [INK, WHITE, PINK, ORANGE, GOLD] = ['#171b2e', '#fffaf0', '#f58fa3', '#f08a2c', '#ffc53d'];
const [BROWN, TAN, SLATE, GREEN] = ['#8a5230', '#e0b07a', '#46507a', '#3fae5a'];
const [SKY, MINT, CORAL, SAND, LILAC] = ['#9db4ff', '#7fdcb4', '#ff8f7d', '#ffe0a3', '#cdb0f5'];

// prettier-ignore
export const AVATAR_ART: Record<AvatarName, [background: string, ...layers: [fill: string, path: string][]]> = {
  cat: [SKY, [ORANGE, 'M10 24 11 8l12 8z'], [ORANGE, o(24, 27, 15, 13)], [WHITE, o(21, 32, 4, 3)],
    [INK, `${o(18, 25, 2, 2.6)}M22 29h4l-2 2.5zM14 30l-9-2v1l9 2zm0 3-9 2v1l9-2z`]],
  fox: [MINT, ['#e25a26', 'M8 24 9 6l13 9z'], ['#e25a26', 'M25 13C14 13 7 21 6 28l18 14h1z'],
    [WHITE, 'M6 28c8-3 15 2 18 14z'], [INK, o(17, 24, 2) + o(24, 39, 2.6)]],
  owl: [SAND, [BROWN, 'M10 8l9 6h6v34H9V22z'], [WHITE, o(17, 24, 7)], [INK, o(17.5, 24, 3)],
    [ORANGE, 'M21 29h6l-3 6z'], [TAN, o(24, 47, 9, 8)]],
  panda: [MINT, [INK, o(12, 15, 5.5)], [WHITE, o(24, 27, 16, 14)], [INK, o(17, 26, 4, 5) + o(24, 33, 3, 2)],
    [WHITE, o(17.5, 25, 1.4)]],
  rabbit: [LILAC, [WHITE, o(18, 14, 4.5, 11) + o(24, 31, 13, 11.5)], [PINK, o(18, 13, 2, 7) + o(24, 34, 2, 1.5)],
    [INK, o(19, 29, 1.8)]],
  frog: [SAND, [GREEN, o(15, 17, 6.5) + o(24, 29, 17, 12)], [WHITE, o(15, 17, 4)],
    [INK, `${o(15.5, 17, 2)}M13 30q11 10 22 0-11 5-22 0`]],
  lion: [SKY, ['#b5561f', o(24, 13, 8) + o(14, 18, 8) + o(13, 29, 8) + o(20, 36, 8)],
    [GOLD, o(15, 16, 3.5) + o(24, 26, 12)], [WHITE, o(21.5, 31, 3.5, 2.6)], [INK, `${o(19, 23, 1.8)}M21 27h6l-3 3z`]],
  bear: [GOLD, [BROWN, o(12, 15, 5.5) + o(24, 27, 15, 14)], [TAN, o(12, 15, 2.5) + o(24, 32, 7, 6)],
    [INK, o(17.5, 24, 2) + o(24, 30, 3, 2)]],
  penguin: [CORAL, [INK, o(24, 32, 17, 24)], [WHITE, o(18.5, 26, 7, 9) + o(24, 42, 12)], [INK, o(18.5, 25, 2)],
    [ORANGE, 'M19 30q5-4 10 0l-5 5z']],
  camel: ['#6cc7d1', ['#c08a4e', `M17 30h8v18H15z${o(11, 14, 4, 2.4)}`], [TAN, o(24, 19, 11, 10)], [SAND, o(24, 30, 9, 8)],
    [INK, o(17.5, 18, 1.8)], [BROWN, `${o(20.5, 28, 1.8, 1)}M19 33q5 4 10 0-5 2-10 0${o(24, 9, 4, 2.5)}`]],
  falcon: [SAND, [SLATE, o(24, 32, 16, 23)], [WHITE, o(24, 41, 11, 15)], [GOLD, `${o(17, 22, 4)}M20 25q4-4 8 0l-4 10z`],
    [INK, o(17, 22, 2.5)], [INK, 'M11 16l11 4v2l-11-3z']],
  fish: ['#6cc7d1', ['#e25a26', 'M13 26 3 19v14zM18 14l6-9v9z'], [GOLD, o(24, 26, 14)], [WHITE, o(17.5, 23, 4)],
    [INK, o(18, 23, 2)], ['#e25a26', o(24, 32, 3, 2.4)]],
};
