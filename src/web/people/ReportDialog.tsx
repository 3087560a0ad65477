import { useState } from 'react';
import type { ReactNode } from 'react';
import { REPORT_REASONS, noteProblems } from '../../protocol/moderation';
import type { ReportReason } from '../../protocol/moderation';
import { cleanName, isolate } from '../../protocol/text';
import { useTranslation } from '../lib/i18n';
import type { Sender } from '../lib/use-sender';
import { Choices } from '../ui/Choices';
import { Select } from '../ui/Select';
import { TextArea } from '../ui/TextArea';
import { FormDialog } from '../ui/FormDialog';
import { toast } from '../ui/toasts';

export interface Subject {
  userId: string;
  name: string;
}

export interface ReportProps {
  /** Whoever could be meant: both players of a replay, or a tournament's host under its title. */
  about: Subject[];
  roomId?: string;
  tournamentId?: string;
  /** It is the tournament that is reported, and not one of its players. */
  isTournament?: boolean;
  /** In place of a toast. */
  onSent?: () => void;
}

export default function ReportDialog({
  about,
  roomId,
  tournamentId,
  isTournament,
  onSent,
  onClose,
}: ReportProps & { onClose: () => void }): ReactNode {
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
