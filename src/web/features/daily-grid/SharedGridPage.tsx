import type { ReactNode } from 'react';
import Picture, { colours } from '../../boards/words/Picture';
import { useEntry } from '../../lib/entry';
import { useTranslation } from '../../lib/i18n';
import { withState } from '../../lib/navigation';
import { Link, useLocation } from '../../lib/router';
import { useUser } from '../../lib/session';
import { GuestForm } from '../../ui/GuestForm';
import { TermsNote } from '../../ui/TermsNote';
import DailyGridPage from './DailyGridPage';

/**
 * A shared result links to this page. It tells a visitor what the daily grid is, and lets them play with one
 * tap.
 */
export default function SharedGridPage(): ReactNode {
  const { t } = useTranslation('words');
  const user = useUser();
  const { mayBeGuest } = useEntry();
  const { pathname } = useLocation();
  if (user) return <DailyGridPage key={user.id} />;
  return (
    <div className="patterned grid min-h-[80svh] grid-cols-1 content-center px-3 py-4 roomy:py-8">
      <div className="card mx-auto grid w-full max-w-md grid-cols-1 gap-4 p-5 text-center roomy:p-8">
        <Picture className={`mx-auto w-28 low:hidden ${colours}`} />
        <h1 className="text-2xl roomy:text-3xl">{t('daily.title')}</h1>
        <p className="-mt-2 text-muted">{t('daily.text')}</p>
        {mayBeGuest && <GuestForm action={t('games:invite.play')} />}
        <Link
          to="/login"
          {...withState({ from: pathname })}
          className={mayBeGuest ? 'link -my-2 justify-center' : 'btn btn-primary'}
        >
          {t('games:invite.login')}
        </Link>
        {mayBeGuest && <TermsNote lead={t('common:guest.agreement')} />}
      </div>
    </div>
  );
}
