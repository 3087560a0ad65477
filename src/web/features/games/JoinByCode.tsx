import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import { findRoomCode } from '../../../protocol/codes';
import { groupLinkIn, tournamentPage } from '../../lib/code-pages';
import { useTranslation } from '../../lib/i18n';
import { useNavigate } from '../../lib/page-visit';
import { ConnectionNotice } from '../../table/ConnectionNotice';
import { useSeatRequest } from '../../table/use-seat-request';
import { Form, Submit } from '../../ui/Form';

/** One line that takes a room's code, or its whole link. */
export function JoinByCode(): ReactNode {
  const { t } = useTranslation('games');
  const id = useId();
  const navigate = useNavigate();
  const seatRequest = useSeatRequest({ pageOfCode: tournamentPage });
  const [isMissing, setMissing] = useState(false);
  const problem = isMissing ? t('room.codeRequired') : seatRequest.problem;

  async function join(field: (name: string) => string): Promise<void> {
    const groupLink = groupLinkIn(field('roomId'));
    if (groupLink) return navigate(groupLink);
    const roomId = findRoomCode(field('roomId'));
    setMissing(roomId === '');
    if (roomId) await seatRequest.enter('join-room', { roomId });
  }

  return (
    <Form onSubmit={join}>
      <div className="grid grid-cols-[minmax(0,1fr)_auto] gap-x-2">
        <input
          name="roomId"
          aria-label={t('room.code')}
          placeholder={t('room.code')}
          aria-invalid={problem ? true : undefined}
          aria-describedby={id}
          dir="ltr"
          autoCapitalize="characters"
          autoComplete="off"
          enterKeyHint="go"
          spellCheck={false}
          className="input text-center font-sans font-bold placeholder:font-normal placeholder:text-muted not-placeholder-shown:tracking-widest not-placeholder-shown:uppercase"
        />
        <Submit isQuiet>{t('room.joinAction')}</Submit>
        <p id={id} role="alert" className="col-span-2 text-sm text-bad not-empty:mt-1.5">
          {problem}
        </p>
      </div>
      {seatRequest.isPending && <ConnectionNotice />}
    </Form>
  );
}
