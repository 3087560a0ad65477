import type { ReactNode } from 'react';
import { useSiteName, useTranslation } from '../../lib/i18n';
import { useSettings } from '../../lib/site';
import { PageFrame } from '../../ui/PageFrame';

/** A section named `a.b` shows the text `b` under the title of `a`, for wording that depends on a setting. */
export function LegalText({ page, sections }: { page: 'privacy' | 'terms'; sections: string[] }): ReactNode {
  const { t } = useTranslation('legal');
  const { contactEmail, graceSeconds } = useSettings();
  const values = { site: useSiteName(), email: contactEmail, grace: t('seconds', { count: graceSeconds }) };
  const all = [
    ...sections.map((name) => `${page}.${name}`),
    `contact.${contactEmail ? 'address' : 'noAddress'}`,
  ];
  return (
    <PageFrame isNarrow title={t(`layout:pages.${page}.title`)} lead={t(`${page}.lead`, values)}>
      <div className="card grid gap-8 p-5 sm:p-10">
        {all.map((key) => (
          <section key={key} className="grid min-w-0 grid-cols-1 gap-3">
            <h2 className="text-xl">{t(key.replace(/\w+$/, 'title'))}</h2>
            {t(key, values)
              .split('\n')
              .map((paragraph) => (
                <p key={paragraph} className="text-muted">
                  {paragraph}
                </p>
              ))}
          </section>
        ))}
      </div>
    </PageFrame>
  );
}
