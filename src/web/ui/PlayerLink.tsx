import type { ComponentProps, ReactNode } from 'react';
import { Link } from '../lib/router';

type Props = Omit<ComponentProps<typeof Link>, 'to'> & { userId: string | null | undefined; name: string };

/** Links a name to its profile. The link takes the room of one line, but its touch target is a finger tall. */
export function PlayerLink({ userId, name, className = '', ...link }: Props): ReactNode {
  if (!userId) return <bdi className={`truncate ${className}`}>{name}</bdi>;
  return (
    <Link
      to={`/players/${userId}`}
      className={`relative my-[calc((1lh-44px)/2)] flex min-h-[44px] min-w-0 items-center rounded-lg underline-offset-4 -outline-offset-2 hover:underline ${className}`}
      {...link}
    >
      <bdi className="truncate">{name}</bdi>
    </Link>
  );
}
