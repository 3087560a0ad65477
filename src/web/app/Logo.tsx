import type { ReactNode } from 'react';
import { logoPath } from '../../protocol/logo';
import { useSettings } from '../lib/site';
import { Disc } from '../ui/Disc';

/** The site's name always stands beside this, so it has no text of its own. */
export function Logo({ className }: { className: string }): ReactNode {
  const { logo } = useSettings();
  if (!logo) return <Disc color="red" className={className} />;
  return <img src={logoPath(logo, 'mark.png')} alt="" className={`rounded-md ${className}`} />;
}
