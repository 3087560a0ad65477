import { useId } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';

interface Props<T extends string> {
  label: string;
  tabs: readonly T[];
  selected: T;
  nameOf: (tab: T) => string;
  onSelect: (tab: T) => void;
  /** These classes position the row of tabs. */
  className?: string;
  /** This is shown in the same row as the tabs. */
  beside?: ReactNode;
  children: ReactNode;
}

export function Tabs<T extends string>({
  label,
  tabs,
  selected,
  nameOf,
  onSelect,
  className = 'mb-5',
  beside,
  children,
}: Props<T>): ReactNode {
  const id = useId();

  // Many tabs stand three to a row, so that none is left alone on the last.
  const width = tabs.length > 6 ? 'basis-1/4' : tabs.length > 4 ? 'max-sm:basis-1/4' : '';

  function onKeyDown(event: KeyboardEvent): void {
    const forward = document.dir === 'rtl' ? -1 : 1;
    const at = tabs.indexOf(selected);
    const index = { ArrowRight: at + forward, ArrowLeft: at - forward, Home: 0, End: -1 }[event.key];
    const tab = index === undefined ? undefined : tabs.at(index % tabs.length);
    if (!tab) return;
    event.preventDefault();
    onSelect(tab);
    document.getElementById(id + tab)?.focus();
  }

  return (
    <>
      <div className={`flex gap-2 ${className}`}>
        {beside}
        <div
          role="tablist"
          aria-label={label}
          className="flex min-w-0 grow flex-wrap gap-1 rounded-2xl border border-line bg-sunken p-1"
          onKeyDown={onKeyDown}
        >
          {tabs.map((tab) => (
            <button
              key={tab}
              id={id + tab}
              type="button"
              role="tab"
              aria-selected={tab === selected}
              aria-controls={id}
              tabIndex={tab === selected ? 0 : -1}
              className={`min-h-11 grow rounded-xl px-1.5 py-1 text-sm leading-tight font-bold text-muted hover:text-ink aria-selected:bg-surface aria-selected:text-ink aria-selected:shadow-card sm:text-base dark:aria-selected:bg-line ${width}`}
              onClick={() => onSelect(tab)}
            >
              {nameOf(tab)}
            </button>
          ))}
        </div>
      </div>
      <div id={id} role="tabpanel" aria-labelledby={id + selected}>
        {children}
      </div>
    </>
  );
}
