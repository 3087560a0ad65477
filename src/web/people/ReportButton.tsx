import { Flag } from 'lucide-react';
import { Suspense, useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from '../lib/i18n';
import { lazyExtra } from '../lib/lazy-extra';
import { Link } from '../lib/router';
import { useUser } from '../lib/session';
import type { ReportProps, Subject } from './ReportDialog';

const ReportDialog = lazyExtra(() => import('./ReportDialog'));

/** Shows nothing to a visitor, or where there is nobody but yourself to report. */
export function ReportButton({
  about,
  className = '',
  ...where
}: ReportProps & { className?: string }): ReactNode {
  const { t } = useTranslation('games');
  const me = useUser();
  const [isOpen, setOpen] = useState(false);
  const others = about.filter(({ userId, name }) => userId && name && userId !== me?.id);
  if (!me || others.length === 0) return null;
  return (
    <>
      <button
        type="button"
        className={`link text-sm font-normal text-muted ${className}`}
        onClick={() => setOpen(true)}
      >
        <Flag className="size-4" />
        {t('report.action')}
      </button>
      <Suspense>
        {isOpen && <ReportDialog about={others} {...where} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}

/** What closes a player's page or card: the way to report them, and for an admin the way to their record. */
export function ReportRow({
  tournamentId,
  ...player
}: Subject & Pick<ReportProps, 'tournamentId'>): ReactNode {
  const { t } = useTranslation('layout');
  const me = useUser();
  // Said here, since a card that is a dialog would cover a toast.
  const [reportedId, setReportedId] = useState<string>();
  return (
    <div className="flex flex-wrap justify-center gap-x-6 empty:hidden">
      <ReportButton
        about={[player]}
        tournamentId={tournamentId}
        onSent={() => setReportedId(player.userId)}
      />
      {me?.isAdmin && (
        <Link to={`/admin/players/${player.userId}`} className="link text-sm">
          {t('pages.record.title')}
        </Link>
      )}
      {reportedId === player.userId && (
        <p role="status" className="w-full text-center text-sm font-bold text-good">
          {t('games:report.sent')}
        </p>
      )}
    </div>
  );
}
