import { Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { ForwardArrow } from '../ui/Arrows';

export function PuzzleCard(): ReactNode {
  const { t } = useTranslation('main');
  return (
    <Link to="/puzzles" className="choice mt-4 rounded-3xl shadow-card sm:p-6 md:mt-6">
      <span className="icon-tile">
        <Puzzle />
      </span>
      <span className="min-w-0 grow">
        <span className="block text-xl font-bold">{t('puzzle.title')}</span>
        <span className="block text-muted max-sm:text-sm">{t('puzzle.text')}</span>
      </span>
      <ForwardArrow />
    </Link>
  );
}
