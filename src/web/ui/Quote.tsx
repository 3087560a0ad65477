import type { ReactNode } from 'react';
import { lowerAccentStacks } from '../../protocol/text';

/** Shows text that a user wrote, in the direction of its own language. */
export function Quote({ children }: { children: string }): ReactNode {
  return (
    <blockquote dir="auto" className="rounded-xl bg-sunken px-3 py-2 wrap-anywhere whitespace-pre-line">
      {lowerAccentStacks(children)}
    </blockquote>
  );
}
