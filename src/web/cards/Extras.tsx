import { GraduationCap, Medal, Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { ForwardArrow } from '../ui/Arrows';

const EXTRAS = [
  ['puzzle', '/puzzles', Puzzle],
  ['learn', '/learn', GraduationCap],
  ['tournament', '/tournaments', Medal],
] as const;

/** These cards link to what there is to do apart from single games. */
export function Extras(): ReactNode {
  const { t } = useTranslation('main');
  return (
    <div className="mt-4 grid grid-cols-1 gap-4 md:mt-6 md:gap-6 lg:grid-cols-3">
      {EXTRAS.map(([name, path, Icon]) => (
        <Link key={name} to={path} className="choice rounded-3xl shadow-card sm:p-6">
          <span className="icon-tile">
            <Icon />
          </span>
          <span className="min-w-0 grow">
            <span className="block text-xl font-bold">{t(`${name}.title`)}</span>
            <span className="block text-muted max-sm:text-sm">{t(`${name}.text`)}</span>
          </span>
          <ForwardArrow />
        </Link>
      ))}
    </div>
  );
}
