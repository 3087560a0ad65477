import type { AvatarName } from '../../protocol/avatars';
import { oval } from './face-art';
import type { FaceArt } from './face-art';

const [INK, WHITE, PINK, ORANGE, GOLD] = ['#171b2e', '#fffaf0', '#f58fa3', '#f08a2c', '#ffc53d'];
const [BROWN, TAN, SLATE, GREEN] = ['#8a5230', '#e0b07a', '#46507a', '#3fae5a'];
const [SKY, MINT, CORAL, SAND, LILAC] = ['#9db4ff', '#7fdcb4', '#ff8f7d', '#ffe0a3', '#cdb0f5'];

// prettier-ignore
export const AVATAR_ART: Record<AvatarName, FaceArt> = {
  cat: [SKY, [ORANGE, 'M10 24 11 8l12 8z'], [ORANGE, oval(24, 27, 15, 13)], [WHITE, oval(21, 32, 4, 3)],
    [INK, `${oval(18, 25, 2, 2.6)}M22 29h4l-2 2.5zM14 30l-9-2v1l9 2zm0 3-9 2v1l9-2z`]],
  fox: [MINT, ['#e25a26', 'M8 24 9 6l13 9z'], ['#e25a26', 'M25 13C14 13 7 21 6 28l18 14h1z'],
    [WHITE, 'M6 28c8-3 15 2 18 14z'], [INK, oval(17, 24, 2) + oval(24, 39, 2.6)]],
  owl: [SAND, [BROWN, 'M10 8l9 6h6v34H9V22z'], [WHITE, oval(17, 24, 7)], [INK, oval(17.5, 24, 3)],
    [ORANGE, 'M21 29h6l-3 6z'], [TAN, oval(24, 47, 9, 8)]],
  panda: [MINT, [INK, oval(12, 15, 5.5)], [WHITE, oval(24, 27, 16, 14)], [INK, oval(17, 26, 4, 5) + oval(24, 33, 3, 2)],
    [WHITE, oval(17.5, 25, 1.4)]],
  rabbit: [LILAC, [WHITE, oval(18, 14, 4.5, 11) + oval(24, 31, 13, 11.5)], [PINK, oval(18, 13, 2, 7) + oval(24, 34, 2, 1.5)],
    [INK, oval(19, 29, 1.8)]],
  frog: [SAND, [GREEN, oval(15, 17, 6.5) + oval(24, 29, 17, 12)], [WHITE, oval(15, 17, 4)],
    [INK, `${oval(15.5, 17, 2)}M13 30q11 10 22 0-11 5-22 0`]],
  lion: [SKY, ['#b5561f', oval(24, 13, 8) + oval(14, 18, 8) + oval(13, 29, 8) + oval(20, 36, 8)],
    [GOLD, oval(15, 16, 3.5) + oval(24, 26, 12)], [WHITE, oval(21.5, 31, 3.5, 2.6)], [INK, `${oval(19, 23, 1.8)}M21 27h6l-3 3z`]],
  bear: [GOLD, [BROWN, oval(12, 15, 5.5) + oval(24, 27, 15, 14)], [TAN, oval(12, 15, 2.5) + oval(24, 32, 7, 6)],
    [INK, oval(17.5, 24, 2) + oval(24, 30, 3, 2)]],
  penguin: [CORAL, [INK, oval(24, 32, 17, 24)], [WHITE, oval(18.5, 26, 7, 9) + oval(24, 42, 12)], [INK, oval(18.5, 25, 2)],
    [ORANGE, 'M19 30q5-4 10 0l-5 5z']],
  camel: ['#6cc7d1', ['#c08a4e', `M17 30h8v18H15z${oval(11, 14, 4, 2.4)}`], [TAN, oval(24, 19, 11, 10)], [SAND, oval(24, 30, 9, 8)],
    [INK, oval(17.5, 18, 1.8)], [BROWN, `${oval(20.5, 28, 1.8, 1)}M19 33q5 4 10 0-5 2-10 0${oval(24, 9, 4, 2.5)}`]],
  falcon: [SAND, [SLATE, oval(24, 32, 16, 23)], [WHITE, oval(24, 41, 11, 15)], [GOLD, `${oval(17, 22, 4)}M20 25q4-4 8 0l-4 10z`],
    [INK, oval(17, 22, 2.5)], [INK, 'M11 16l11 4v2l-11-3z']],
  fish: ['#6cc7d1', ['#e25a26', 'M13 26 3 19v14zM18 14l6-9v9z'], [GOLD, oval(24, 26, 14)], [WHITE, oval(17.5, 23, 4)],
    [INK, oval(18, 23, 2)], ['#e25a26', oval(24, 32, 3, 2.4)]],
  bee: [SKY, [WHITE, oval(10, 19, 8, 6)], [INK, `M19 17l-3-9h1.5l3 9z${oval(16.5, 8, 2.2)}`], [GOLD, oval(24, 31, 14, 16)],
    [INK, `${oval(18.5, 25, 2)}M20 29q4 5 8 0-4 2-8 0M10.5 35h27l-1.5 4H12zM15 43h18l-5 4h-8z`]],
  elephant: [SAND, ['#7f8bb0', oval(11, 23, 9, 12)], [PINK, oval(11, 23, 5, 8)], [WHITE, 'M17 30q-3 7 0 10l4-9z'],
    ['#a3aed0', `${oval(24, 22, 11, 12)}M19 28l2 14q3 3 6 0l2-14z`], [INK, oval(19, 22, 1.8)]],
  octopus: [MINT, ['#8a56c9', oval(24, 21, 13) + oval(9, 34, 5, 3.5) + oval(14, 35, 3.5, 7) + oval(20.5, 36, 3, 8)],
    [WHITE, oval(18.5, 22, 4)], [INK, `${oval(19, 22.5, 2)}M21 28q3 4 6 0z`]],
  butterfly: [SAND, ['#e25a26', oval(14, 19, 9)], ['#8a56c9', oval(16, 32, 7)], [WHITE, oval(13, 18, 3.5) + oval(15, 33, 2.4)],
    [INK, `${oval(24, 27, 2.6, 11)}M23 17l-4-9h1.2l4 9z`]],
  tiger: [MINT, [ORANGE, oval(12, 15, 5) + oval(24, 27, 16, 14)], [WHITE, oval(12, 14, 2) + oval(20, 34, 6, 5)],
    [INK, `${oval(18, 25, 2)}M21 30h6l-3 3zM22 13h4l-2 8zM17 14.5l3-1v6zM8 25l7 3-7 1zm1 7 5 0-3.5 3z`]],
  astronaut: [SLATE, [GOLD, oval(9, 12, 1) + oval(5, 23, 0.8)], ['#c5cbdb', oval(24, 48, 16, 11) + oval(10, 24, 3, 5)],
    [WHITE, oval(24, 23, 14)], [INK, oval(24, 23, 10.5, 8.5)], [SKY, `${oval(20, 22, 1.6, 2.2)}M21 26q3 4 6 0z`], [CORAL, oval(24, 42, 2.4)]],
  dragon: [CORAL, [GOLD, 'M14 18 11 5l9 9zM21 13l3-7 3 7z'], ['#1f7d46', 'M13 20 3 17l4 6-3 4 9 2z'], [GREEN, oval(24, 24, 13, 12)],
    [WHITE, oval(18, 22, 3.4) + 'M17 37l2 6 2-5z'], [MINT, oval(24, 33, 10, 6.5)], [INK, oval(18.5, 22, 1.4, 2.4) + oval(20.5, 32, 1.3)]],
};
