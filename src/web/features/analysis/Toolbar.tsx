import { Ellipsis, FlipVertical2, Pencil } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from '../../lib/i18n';
import { StepButtons } from '../../table/StepButtons';

interface Props {
  ply: number;
  last: number;
  onStep: (ply: number) => void;
  /** Only a board with sides can be flipped. */
  onFlip?: () => void;
  /** A finger has no right button, so on a touch screen a switch makes it draw arrows. */
  pencil?: { isOn: boolean; toggle: () => void };
  onMenu: () => void;
}

/** With the pencil there are seven buttons, which a narrow row cannot make wide enough for a finger. */
const HIDDEN_IF_CROWDED = 'any-pointer-coarse:@max-[20.75rem]:hidden';

function Tool(props: { Icon: LucideIcon; label: string } & ComponentProps<'button'>): ReactNode {
  const { Icon, label, className = '', ...button } = props;
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={`btn btn-icon ${className}`}
      {...button}
    >
      <Icon />
    </button>
  );
}

/** This is the row of buttons under the analysis board. */
export function Toolbar({ ply, last, onStep, onFlip, pencil, onMenu }: Props): ReactNode {
  const { t } = useTranslation('analysis');
  return (
    <div
      dir="ltr"
      className="@container -order-2 flex gap-1 *:first:min-w-0 *:first:grow *:first:gap-1 [&_button]:min-w-0 [&_button]:px-0"
    >
      <StepButtons ply={ply} last={last} onStep={onStep} endsClassName={pencil && HIDDEN_IF_CROWDED} />
      {onFlip && <Tool Icon={FlipVertical2} label={t('learn:analysis.flip')} onClick={onFlip} />}
      {pencil && (
        <Tool
          Icon={Pencil}
          label={t('draw')}
          aria-pressed={pencil.isOn}
          className={`not-any-pointer-coarse:hidden ${pencil.isOn ? 'btn-primary' : ''}`}
          onClick={pencil.toggle}
        />
      )}
      <Tool
        Icon={Ellipsis}
        label={t('tree.menu')}
        aria-disabled={ply === 0}
        onClick={() => ply > 0 && onMenu()}
      />
    </div>
  );
}
