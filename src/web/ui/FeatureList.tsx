import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export interface Feature {
  Icon: LucideIcon;
  title: string;
  text: string;
}

export function FeatureList({ features }: { features: Feature[] }): ReactNode {
  return (
    <ul className="grid gap-4 md:grid-cols-3 md:gap-6">
      {features.map(({ Icon, title, text }) => (
        <li key={title} className="card flex gap-4 p-5 md:flex-col md:p-6">
          <span className="icon-tile">
            <Icon />
          </span>
          <div className="min-w-0">
            <h3 className="text-lg">{title}</h3>
            <p className="mt-1.5 text-muted">{text}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
