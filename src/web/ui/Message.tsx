import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  Icon: LucideIcon;
  title: string;
  text?: ReactNode;
  /** Set this if the message is all that the page shows, so that its title becomes the page's heading. */
  isPage?: boolean;
  children?: ReactNode;
}

/**
 * A message explains an empty list, a failure or a dead end. Its children are the actions that lead on from
 * there.
 */
export function Message({ Icon, title, text, isPage = false, children }: Props): ReactNode {
  const Heading = isPage ? 'h1' : 'h2';
  return (
    <div
      className={`grid content-center justify-items-center gap-3 px-5 py-8 text-center roomy:py-12 low:py-4 ${isPage ? 'patterned min-h-[70svh]' : ''}`}
    >
      <span className="icon-tile size-16 rounded-3xl low:hidden">
        <Icon className="size-8" />
      </span>
      <Heading className={`wrap-anywhere ${isPage ? 'text-3xl' : 'text-xl'}`}>{title}</Heading>
      {text && <p className="max-w-md text-muted">{text}</p>}
      {children && <div className="mt-2 flex flex-wrap justify-center gap-3">{children}</div>}
    </div>
  );
}
