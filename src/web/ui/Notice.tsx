import { CircleAlert, CircleCheck, Info } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export type Tone = 'info' | 'good' | 'bad';

export const TONES: Record<Tone, { Icon: LucideIcon; text: string; tint: string }> = {
  info: { Icon: Info, text: 'text-brand', tint: 'bg-brand/10' },
  good: { Icon: CircleCheck, text: 'text-good', tint: 'bg-good/10' },
  bad: { Icon: CircleAlert, text: 'text-bad', tint: 'bg-bad/10' },
};

export function Notice({
  tone,
  children,
  action,
}: {
  tone: Tone;
  children: ReactNode;
  action?: ReactNode;
}): ReactNode {
  const { Icon, text, tint } = TONES[tone];
  return (
    <div
      role={tone === 'bad' ? 'alert' : 'status'}
      className={`flex flex-wrap items-center justify-end gap-3 rounded-2xl p-3.5 text-start ${tint}`}
    >
      <div className="flex min-w-0 grow basis-48 gap-3">
        <Icon className={`mt-0.5 ${text}`} />
        <div className="min-w-0">{children}</div>
      </div>
      {action}
    </div>
  );
}
