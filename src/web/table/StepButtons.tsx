import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';
import { usePageKeys } from '../lib/page-keys';

interface Props {
  ply: number;
  last: number;
  onStep: (ply: number) => void;
  /** It is set in a scoresheet, where a phone has room only for back and forward. */
  isCompact?: boolean;
  /** This is for the buttons that go to the first and the last move. */
  endsClassName?: string;
}

/** Left to right in both languages, like the board. */
export function StepButtons({ ply, last, onStep, isCompact, endsClassName = '' }: Props): ReactNode {
  const { t } = useTranslation('games');
  const steps = [
    { name: 'first', key: 'Home', Icon: ChevronFirst, to: 0 },
    { name: 'back', key: 'ArrowLeft', Icon: ChevronLeft, to: Math.max(0, ply - 1) },
    { name: 'forward', key: 'ArrowRight', Icon: ChevronRight, to: Math.min(last, ply + 1) },
    { name: 'last', key: 'End', Icon: ChevronLast, to: last },
  ];

  usePageKeys((event) => {
    const step = steps.find(({ key }) => key === event.key);
    // The slider and the board's own controls handle these keys themselves.
    if (
      !step ||
      event.defaultPrevented ||
      event.altKey ||
      event.metaKey ||
      (event.target as Element).closest('input, .modal')
    )
      return;
    event.preventDefault();
    onStep(step.to);
  });

  return (
    <div dir="ltr" className={isCompact ? 'flex' : 'flex gap-2'}>
      {steps.map(({ name, key, Icon, to }) => (
        <button
          key={name}
          type="button"
          aria-label={t(`replay.${name}`)}
          aria-disabled={to === ply}
          className={
            isCompact
              ? `h-11 min-w-11 flex-1 place-items-center rounded-xl hover:bg-sunken aria-disabled:opacity-35 ${key.startsWith('Arrow') ? 'grid' : 'hidden wide:roomy:grid'}`
              : `btn btn-small flex-1 ${key.startsWith('Arrow') ? '' : endsClassName}`
          }
          onClick={() => onStep(to)}
        >
          <Icon />
        </button>
      ))}
    </div>
  );
}
