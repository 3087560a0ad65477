import type { ReactNode } from 'react';

interface Props {
  label: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
  className?: string;
}

export function Switch({ label, isOn, onChange, className = '' }: Props): ReactNode {
  return (
    <label className={`flex min-h-11 w-fit cursor-pointer items-center gap-3 font-bold ${className}`}>
      <input
        type="checkbox"
        role="switch"
        checked={isOn}
        className="switch"
        onChange={(event) => onChange(event.target.checked)}
      />
      {label}
    </label>
  );
}
