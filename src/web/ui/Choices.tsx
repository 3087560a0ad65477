import { useId } from 'react';
import type { ReactNode } from 'react';

interface Props<T> {
  label: string;
  options: readonly T[];
  /** This is null until an option is chosen. */
  chosen: T | null;
  show: (option: T) => ReactNode;
  onChoose: (option: T) => void;
  className?: string;
}

/** These are radio buttons, drawn as a row of tiles. */
export function Choices<T extends string | number | boolean>({
  label,
  options,
  chosen,
  show,
  onChoose,
  className = 'flex flex-wrap gap-2 *:grow',
}: Props<T>): ReactNode {
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-bold">{label}</legend>
      <div className={className}>
        {options.map((option) => (
          <label
            key={String(option)}
            className="relative grid min-h-11 place-items-center rounded-xl px-2 py-1 text-center text-sm font-bold inset-ring inset-ring-field has-checked:bg-brand/10 has-checked:inset-ring-3 has-checked:inset-ring-brand"
          >
            <input
              type="radio"
              name={name}
              checked={option === chosen}
              className="absolute inset-0 size-full cursor-pointer appearance-none rounded-xl"
              onChange={() => onChoose(option)}
            />
            {show(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
