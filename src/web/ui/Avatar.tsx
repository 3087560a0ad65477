import type { ReactNode } from 'react';

function initialsOf(name: string): string {
  const letters = name
    .split(/\s+/)
    .flatMap((word) => /[\p{L}\p{N}]/u.exec(word.replace(/^ال(?=..)/, ''))?.[0] ?? []);
  // Arabic has no initials: two letters side by side read as a word.
  const second = letters.length > 1 && !/\p{Script=Arabic}/u.test(name) ? letters.at(-1) : '';
  return `${letters[0] ?? ''}${second}`.toUpperCase();
}

export function Avatar({ name, className = 'size-10' }: { name: string; className?: string }): ReactNode {
  return (
    <span
      aria-hidden
      dir="auto"
      translate="no"
      className={`grid shrink-0 place-items-center rounded-full bg-board leading-none font-bold text-white ${className}`}
    >
      {initialsOf(name)}
    </span>
  );
}
