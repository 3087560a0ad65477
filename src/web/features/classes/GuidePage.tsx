import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/i18n';

const STEPS = ['create', 'cards', 'enter', 'play', 'progress', 'lost', 'safe', 'end'];

export default function GuidePage(): ReactNode {
  const { t } = useTranslation('classes');
  return (
    <div className="container-page max-w-3xl pt-4 pb-8 roomy:py-12 print:max-w-none print:p-0 print:text-night">
      <div className="mb-6 flex flex-wrap items-end justify-between gap-4 print:mb-3">
        <div>
          <h1 className="text-2xl sm:text-3xl roomy:text-5xl print:text-2xl">
            {t('layout:pages.teachers.title')}
          </h1>
          <p className="mt-2 text-muted print:text-night">{t('guide.lead')}</p>
        </div>
        <button type="button" className="btn print:hidden" onClick={() => window.print()}>
          <Printer />
          {t('print')}
        </button>
      </div>
      <ol className="grid grid-cols-1 gap-6 print:gap-3">
        {STEPS.map((step, at) => (
          <li key={step} className="flex break-inside-avoid gap-4">
            <span aria-hidden className="icon-tile font-sans text-xl font-bold print:hidden">
              {at + 1}
            </span>
            <div className="min-w-0">
              <h2 className="text-xl print:text-base">{t(`guide.${step}.title`)}</h2>
              <p className="mt-1 text-muted print:text-sm print:text-night">{t(`guide.${step}.text`)}</p>
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}
