import { useSiteName, useTranslation } from './i18n';
import { useOrigin, useSettings } from './site';

export interface OutsideLink {
  href: string;
  /** It is false when the operator gave no link of their own, and this one shares the site instead. */
  isOwn: boolean;
  label: string;
}

export const whatsAppLink = (text: string): string => `https://wa.me/?text=${encodeURIComponent(text)}`;

export function useOutsideLinks(): { messaging: OutsideLink; social: OutsideLink } {
  const { t } = useTranslation('layout');
  const { messagingUrl, socialUrl } = useSettings();
  const origin = useOrigin();
  const text = t('share.text', { site: useSiteName() });
  const link = (kind: string, own: string | null, share: string): OutsideLink => ({
    href: own ?? share,
    isOwn: own !== null,
    label: t(`${own ? 'follow' : 'share'}.${kind}`),
  });
  return {
    messaging: link('messaging', messagingUrl, whatsAppLink(`${text} ${origin}`)),
    social: link(
      'social',
      socialUrl,
      `https://www.facebook.com/sharer/sharer.php?u=${encodeURIComponent(origin)}`,
    ),
  };
}
