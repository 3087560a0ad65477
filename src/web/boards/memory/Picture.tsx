import type { ReactNode } from 'react';
import { CARDS } from '../../../games/memory/layout';
import type { Face, MemoryPosition } from '../../../games/memory/rules';
import type { PictureProps } from '../kit';
import { Drawing } from './Drawing';

const SHOWN: Record<number, Face> = {
  1: 'star',
  4: 'drop',
  8: 'crescent',
  10: 'flower',
  12: 'star',
  16: 'crescent',
  19: 'arch',
};
const SAMPLE = { cards: CARDS.map((card) => SHOWN[card] ?? null), owners: [] };

export const colours = '[--color-board:#5f2d86] [--color-board-edge:#381652] [--color-hole:#24103a]';

export default function Picture({ position, className }: PictureProps<MemoryPosition>): ReactNode {
  const { cards, owners } = position ?? SAMPLE;
  return <Drawing cards={cards} owners={owners} className={className} />;
}
