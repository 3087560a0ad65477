import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import type * as Encoder from 'uqr';
import { useTranslation } from '../lib/i18n';
import { Notice } from './Notice';

/** The code is dark on white in both themes, because cameras expect that. */
export function QrPicture({ link, className }: { link: string; className: string }): ReactNode {
  const { t } = useTranslation();
  // Few visits show a QR code, so its library is fetched only when one does.
  const [encoder, setEncoder] = useState<Pick<typeof Encoder, 'encode'> | 'failed'>();
  useEffect(() => {
    import('uqr').then(
      ({ encode }) => setEncoder({ encode }),
      () => setEncoder('failed'),
    );
  }, []);
  if (encoder === 'failed') return <Notice tone="bad">{t('errors.NETWORK')}</Notice>;
  if (!encoder) return <div className={`aspect-square rounded-2xl bg-white ${className}`} />;

  const { data, size } = encoder.encode(link, { border: 4, ecc: 'M' });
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
