import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  Icon: LucideIcon;
  title: string;
  text?: ReactNode;
  /** Whether this is all the page shows, and so carries its heading. */
  isPage?: boolean;
  children?: ReactNode;
}

/** An empty list, a failure or a dead end, with the ways on from it. */
export function Message({ Icon, title, text, isPage = false, children }: Props): ReactNode {
  const Heading = isPage ? 'h1' : 'h2';
  return (
    <div
      className={`grid content-center justify-items-center gap-3 px-5 py-12 text-center ${isPage ? 'patterned min-h-[70svh]' : ''}`}
    >
      <span className="icon-tile size-16 rounded-3xl">
        <Icon className="size-8" />
      </span>
      <Heading className={`wrap-anywhere ${isPage ? 'text-3xl' : 'text-xl'}`}>{title}</Heading>
      {text && <p className="max-w-md text-muted">{text}</p>}
      {children && <div className="mt-2 flex flex-wrap justify-center gap-3">{children}</div>}
    </div>
  );
}
