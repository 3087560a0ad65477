import { GraduationCap, Medal, Tv } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';
import { Link } from '../lib/router';

const EXTRAS = { tournaments: Medal, learn: GraduationCap, watch: Tv };

/** This row links to what there is to do apart from single games. */
export function Extras({ className = '' }: { className?: string }): ReactNode {
  const { t } = useTranslation('layout');
  return (
    <div className={`flex flex-wrap gap-2 *:w-auto *:grow *:basis-20 ${className}`}>
      {Object.entries(EXTRAS).map(([name, Icon]) => (
        <Link
          key={name}
          to={`/${name}`}
          className="choice justify-center gap-x-2 gap-y-0.5 px-1 py-2 text-sm font-bold max-sm:flex-col sm:min-h-14 sm:text-base"
        >
          <Icon className="text-brand" />
          {t(`nav.${name}`)}
        </Link>
      ))}
    </div>
  );
}
