import { Flag } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { REPORT_REASONS, noteProblems } from '../../protocol/moderation';
import type { ReportReason } from '../../protocol/moderation';
import { cleanName, isolate } from '../../protocol/text';
import type { Sender } from '../lib/use-sender';
import { useUser } from '../lib/session';
import { Choices } from '../ui/Choices';
import { Select } from '../ui/Select';
import { TextArea } from '../ui/TextArea';
import { FormDialog } from '../ui/FormDialog';
import { toast } from '../ui/toasts';

interface Subject {
  userId: string;
  name: string;
}

interface Props {
  /** Whoever could be meant: both players of a replay, or a tournament's host under its title. */
  about: Subject[];
  roomId?: string;
  tournamentId?: string;
  /** It is the tournament that is reported, and not one of its players. */
  isTournament?: boolean;
  className?: string;
  /** In place of a toast. */
  onSent?: () => void;
}

function ReportDialog({
  about,
  roomId,
  tournamentId,
  isTournament,
  onSent,
  onClose,
}: Props & { onClose: () => void }): ReactNode {
  const { t } = useTranslation('games');
  const reasons = isTournament ? (['name', 'other'] as const) : REPORT_REASONS;
  const [reason, setReason] = useState<ReportReason | null>(null);

  async function save(field: (name: string) => string, { send }: Sender): Promise<void> {
    const userId = isTournament ? undefined : field('userId') || about[0]!.userId;
    await send('POST /reports', {
      body: { userId, reason: reason!, roomId, tournamentId, text: field('text') },
    });
    if (onSent) onSent();
    else toast(t('report.sent'));
  }

  return (
    <FormDialog
      title={about.length > 1 ? t('report.action') : t('report.title', { name: isolate(about[0]!.name) })}
      action={t('report.send')}
      check={(field) => [
        ...(reason ? [] : ['validation.reportReason']),
        ...noteProblems(cleanName(field('text'))),
      ]}
      save={save}
      onClose={onClose}
    >
      {about.length > 1 && (
        <Select name="userId" label={t('report.who')}>
          {about.map(({ userId, name }) => (
            <option key={userId} value={userId}>
              {name}
            </option>
          ))}
        </Select>
      )}
      <Choices
        label={t('report.why')}
        options={reasons}
        chosen={reason}
        className="grid grid-cols-2 gap-2"
        show={(each) => t(`report.reasons.${each}`)}
        onChoose={setReason}
      />
      <TextArea name="text" label={t('report.text')} hint={t('report.private')} />
    </FormDialog>
  );
}

/** Shows nothing to a visitor, or where there is nobody but yourself to report. */
export function ReportButton({ about, className = '', ...where }: Props): ReactNode {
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
      {isOpen && <ReportDialog about={others} {...where} onClose={() => setOpen(false)} />}
    </>
  );
}

/** What closes a player's page or card: the way to report them, and for an admin the way to their record. */
export function ReportRow({ tournamentId, ...player }: Subject & Pick<Props, 'tournamentId'>): ReactNode {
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
