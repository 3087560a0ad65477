import type { ReactNode } from 'react';

function initialsOf(name: string): string {
  const letters = name
    .split(/\s+/)
    .flatMap((word) => /[\p{L}\p{N}]/u.exec(word.replace(/^ال(?=..)/, ''))?.[0] ?? []);
  // A hair space keeps two Arabic initials from reading as a word.
  return [letters[0], letters.length > 1 ? letters.at(-1) : null]
    .filter(Boolean)
    .join('\u200a')
    .toUpperCase();
}

export function Avatar({ name, className = 'size-10' }: { name: string; className?: string }): ReactNode {
  return (
    <span
      aria-hidden
      dir="auto"
      className={`grid shrink-0 place-items-center rounded-full bg-board leading-none font-bold text-white ${className}`}
    >
      {initialsOf(name)}
    </span>
  );
}
