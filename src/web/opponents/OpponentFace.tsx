import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Opponent } from '../../games/game';
import { Face } from '../ui/Face';
import { CAST_ART } from './cast-art';

/** A character's face always carries the computer's mark. `className` gives its size. */
export function OpponentFace({ opponent, className }: { opponent: Opponent; className: string }): ReactNode {
  return (
    <span data-opponent={opponent} className={`relative block shrink-0 ${className}`}>
      <Face art={CAST_ART[opponent]} className="size-full" />
      <Bot className="absolute -start-[4%] -top-[4%] size-[34%] min-h-3.5 min-w-3.5 rounded-full bg-night p-[5%] text-white ring-1 ring-white/70" />
    </span>
  );
}
