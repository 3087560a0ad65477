import { Mail, MessageCircle, School, Share2 } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSiteName, useTranslation } from '../../lib/i18n';
import { useUser } from '../../lib/session';
import { useOutsideLinks } from '../../lib/share-links';
import { useSettings } from '../../lib/site';
import { ForwardArrow } from '../../ui/Arrows';
import { Message } from '../../ui/Message';
import { PageFrame } from '../../ui/PageFrame';

interface CardProps {
  Icon: LucideIcon;
  title: string;
  text: string;
  label: string;
  /** A null address disables the card. */
  href: string | null;
}

function Card({ Icon, title, text, label, href }: CardProps): ReactNode {
  return (
    <li
      className={`card relative flex min-w-0 flex-col items-start gap-2 p-6 pb-4 ${href ? 'transition-colors hover:border-brand' : ''}`}
    >
      <span className="icon-tile mb-2">
        <Icon />
      </span>
      <h2 className="text-xl">{title}</h2>
      <p className="grow text-muted">{text}</p>
      {href ? (
        <a
          href={href}
          target={href.startsWith('mailto:') ? undefined : '_blank'}
          rel="noopener noreferrer"
          className="link max-w-full after:absolute after:inset-0"
        >
          <bdi className="min-w-0">{label}</bdi>
          <ForwardArrow />
        </a>
      ) : (
        <a role="link" aria-disabled className="flex min-h-11 items-center font-bold text-muted">
          {label}
        </a>
      )}
    </li>
  );
}

export default function ContactPage(): ReactNode {
  const { t } = useTranslation('main');
  const site = useSiteName();
  const user = useUser();
  const { contactEmail } = useSettings();
  const links = useOutsideLinks();

  // A guest has no address with us, but can write from any.
  const lacksEmail = user !== null && !user.isGuest && !user.email;
  const subject = encodeURIComponent(t('contact.subject', { site }));
  const body = encodeURIComponent(
    t(user?.email ? 'contact.bodySigned' : 'contact.body', { name: user?.name, email: user?.email }),
  );
  const recipient = encodeURIComponent(contactEmail ?? '').replace('%40', '@');

  const outside = (kind: keyof typeof links, Icon: LucideIcon): ReactNode => {
    const { href, label, isOwn } = links[kind];
    return (
      <Card
        Icon={Icon}
        title={t(`contact.${kind}.title`)}
        text={t(`contact.${kind}.${isOwn ? 'own' : 'share'}`)}
        label={label}
        href={href}
      />
    );
  };

  if (user?.classId)
    return <Message isPage Icon={School} title={t('contact.title')} text={t('contact.pupil')} />;
  return (
    <PageFrame title={t('contact.title')} lead={t('contact.lead')}>
      <ul className="grid gap-4 md:grid-cols-3 md:gap-6">
        {outside('messaging', MessageCircle)}
        {outside('social', Share2)}
        <Card
          Icon={Mail}
          title={t(lacksEmail ? 'missingEmailTitle' : 'contact.email.title')}
          text={t(
            lacksEmail ? 'missingEmailMessage' : contactEmail ? 'contact.email.own' : 'contact.email.share',
          )}
          label={contactEmail ?? t('contact.email.action')}
          href={lacksEmail ? null : `mailto:${recipient}?subject=${subject}&body=${body}`}
        />
      </ul>
    </PageFrame>
  );
}
