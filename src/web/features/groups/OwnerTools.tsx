import { CalendarPlus, DoorOpen, Link2, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Group } from '../../../protocol/http';
import { cleanName, isolate } from '../../../protocol/text';
import { titleProblems } from '../../../protocol/validation';
import { rereadGroups } from '../../groups/reread';
import { isApiError } from '../../lib/api';
import { useTranslation } from '../../lib/i18n';
import { useNavigate } from '../../lib/page-visit';
import { useUser } from '../../lib/session';
import type { Sender } from '../../lib/use-sender';
import { Field } from '../../ui/Field';
import { FormDialog } from '../../ui/FormDialog';
import { PupilsFate, fateIn } from '../../ui/PupilsFate';
import { toast } from '../../ui/toasts';

const ICONS = { rename: Pencil, newLink: Link2, newSeason: CalendarPlus, leave: DoorOpen, close: Trash2 };
type Tool = keyof typeof ICONS;

function toolsFor({ role, tournaments }: Group): Tool[] {
  if (role !== 'owner') return role === 'pupil' ? [] : ['leave'];
  const hasSeason = tournaments.some(({ status }) => status === 'finished');
  return ['rename', 'newLink', ...(hasSeason ? (['newSeason'] as const) : []), 'leave', 'close'];
}

/** Says what becomes of the group when this member leaves it. */
function afterLeaving({ kind, role, members }: Group): 'goesOn' | 'passesOn' | 'closes' {
  if (role !== 'owner' || members.filter((member) => member.role === 'owner').length > 1) return 'goesOn';
  return kind === 'club' && members.length > 1 ? 'passesOn' : 'closes';
}

function ToolDialog({ group, tool, onClose }: { group: Group; tool: Tool; onClose: () => void }): ReactNode {
  const { t } = useTranslation('groups');
  const navigate = useNavigate();
  const userId = useUser()?.id ?? '';
  const params = { id: group.id };
  const isParting = tool === 'leave' || tool === 'close';
  const isClosing = tool === 'close' || (tool === 'leave' && afterLeaving(group) === 'closes');
  // A suspended pupil is not among the members, so the server's refusal can be the first sign of one.
  const [wasRefused, setRefused] = useState(false);
  const hasPupils = wasRefused || group.members.some(({ role }) => role === 'pupil');

  function ask(field: (name: string) => string, { send, requestId }: Sender): Promise<unknown> {
    const pupils = fateIn(field);
    const query = pupils ? { pupils } : {};
    switch (tool) {
      case 'rename':
        return send('PUT /groups/:id', { params, body: { name: field('name') } });
      case 'newLink':
        return send('POST /groups/:id/new-link', { params, body: { requestId } });
      case 'newSeason':
        return send('POST /groups/:id/new-season', { params, body: { requestId } });
      case 'leave':
        return send('DELETE /groups/:id/members/:userId', { params: { ...params, userId }, query });
      case 'close':
        return send('DELETE /groups/:id', { params, query });
    }
  }

  async function save(field: (name: string) => string, sender: Sender): Promise<void> {
    try {
      await ask(field, sender);
      toast(t(`tools.${tool}.done`));
    } catch (error) {
      if (isApiError(error, 'CLASS_HAS_PUPILS')) setRefused(true);
      // If the first reply was lost, the repeat finds the group gone.
      if (!isParting || !isApiError(error, 'GROUP_NOT_FOUND')) throw error;
    } finally {
      rereadGroups();
    }
    if (isParting) navigate('/friends', { replace: true });
  }

  return (
    <FormDialog
      title={t(`tools.${tool}.action`)}
      action={t(`tools.${tool}.confirm`)}
      isDangerous={isParting}
      check={(field) => (tool === 'rename' ? titleProblems(cleanName(field('name'))) : [])}
      save={save}
      onClose={onClose}
    >
      {tool === 'rename' ? (
        <Field name="name" label={t('name')} defaultValue={group.name} autoComplete="off" dir="auto" />
      ) : (
        <p className="wrap-anywhere">
          {t(tool === 'leave' ? `tools.leave.${afterLeaving(group)}` : `tools.${tool}.text`, {
            name: isolate(group.name),
          })}
        </p>
      )}
      {(isClosing || wasRefused) && hasPupils && <PupilsFate classes={[group]} />}
    </FormDialog>
  );
}

/** An owner has all of these tools, and any other member can only leave. */
export function OwnerTools({ group }: { group: Group }): ReactNode {
  const { t } = useTranslation('groups');
  const [open, setOpen] = useState<Tool | null>(null);
  const tools = toolsFor(group);
  if (tools.length === 0) return null;
  return (
    <section aria-label={t('tools.title')} className="card p-2">
      {tools.map((tool) => {
        const Icon = ICONS[tool];
        return (
          <button key={tool} type="button" className="menu-item w-full" onClick={() => setOpen(tool)}>
            <Icon />
            {t(`tools.${tool}.action`)}
          </button>
        );
      })}
      {open && <ToolDialog group={group} tool={open} onClose={() => setOpen(null)} />}
    </section>
  );
}
