import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { encode } from 'uqr';

/** The code is dark on white in both themes, because cameras expect that. */
export function QrPicture({ link, className }: { link: string; className: string }): ReactNode {
  const { t } = useTranslation();
  const { data, size } = encode(link, { border: 4, ecc: 'M' });
  const modules = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  return (
    <svg
      role="img"
      aria-label={t('share.qr')}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={`rounded-2xl bg-white fill-night ${className}`}
    >
      <path d={modules} />
    </svg>
  );
}
