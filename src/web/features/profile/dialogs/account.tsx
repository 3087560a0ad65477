import { useState } from 'react';
import type { ChangeEvent, ReactNode } from 'react';
import { AVATARS } from '../../../../protocol/avatars';
import type { Profile } from '../../../../protocol/http';
import { publicNameOf } from '../../../../protocol/public-name';
import { cleanName, isolate } from '../../../../protocol/text';
import { isUnlocked } from '../../../../protocol/unlocks';
import {
  nicknameProblems,
  optionalNicknameProblems,
  profileNameProblems,
} from '../../../../protocol/validation';
import { isApiError } from '../../../lib/api';
import { useTranslation } from '../../../lib/i18n';
import { refetchCall, setCached, useCall } from '../../../lib/query';
import type { Sender } from '../../../lib/use-sender';
import { endSession, saveUser } from '../../../lib/session';
import { saved } from '../../../lib/storage';
import { Avatar } from '../../../ui/Avatar';
import { Choices } from '../../../ui/Choices';
import { PupilsFate, fateIn } from '../../../ui/PupilsFate';
import { dismissDialogs } from '../../../ui/dialogs';
import { EmailField, Field } from '../../../ui/Field';
import { CodeField, PasswordField } from '../../../ui/SecretFields';
import { toast } from '../../../ui/toasts';
import { NewPassword, newPasswordFieldProblems } from '../../../ui/NewPassword';
import { FormDialog } from '../../../ui/FormDialog';
import { ProofFields, withProof } from './proof';

const NAMES = ['firstName', 'lastName'] as const;

interface Props {
  profile: Profile;
  onClose: () => void;
}

export function EditProfile({ profile, onClose }: Props): ReactNode {
  const { t } = useTranslation('personality');

  const [avatar, setAvatar] = useState(profile.avatar);
  const { classId } = profile;
  const hasOneName = profile.isGuest || !profile.lastName;
  // Only for the note under the nickname. What is sent is read from the form.
  const [typed, setTyped] = useState({
    firstName: profile.firstName,
    lastName: profile.lastName,
    nickname: profile.nickname ?? '',
  });
  const noteTyping = ({ target: { name, value } }: ChangeEvent<HTMLInputElement>): void =>
    setTyped((before) => ({ ...before, [name]: cleanName(value) }));
  const nicknameHint = typed.nickname
    ? t('nicknameHint')
    : t('noNicknameHint', { name: isolate(publicNameOf(typed.firstName, typed.lastName)) });

  function check(field: (name: string) => string): string[] {
    if (classId) return [];
    const nickname = cleanName(field('nickname'));
    if (hasOneName) return nicknameProblems(nickname);
    return [
      ...NAMES.flatMap((name) => profileNameProblems(name, cleanName(field(name)))),
      ...optionalNicknameProblems(nickname),
    ];
  }

  async function save(field: (name: string) => string, { send }: Sender): Promise<void> {
    const nickname = field('nickname');
    // A guest's only name is their nickname. So is that of a member who signed up with a passkey.
    const names = hasOneName
      ? !profile.lastName && { firstName: nickname, nickname: null }
      : { firstName: field('firstName'), lastName: field('lastName') };
    // A pupil's name is the teacher's to change.
    const body = classId ? { avatar } : { nickname, avatar, ...names };
    const updated: Profile & { accessToken?: string } = await send('PUT /users/profile', { body });
    if (updated.accessToken) saved.set('accessToken', updated.accessToken);
    setCached('GET /users/profile', updated);
    saveUser(updated);
    const seenAs = isolate(publicNameOf(updated.firstName, updated.lastName));
    const isUncovered = !hasOneName && profile.nickname !== null && updated.nickname === null;
    toast(isUncovered ? t('seenAs', { name: seenAs }) : t('profileSaved'));
  }

  return (
    <FormDialog title={t('editProfile')} action={t('save')} check={check} save={save} onClose={onClose}>
      <Choices
        label={t('avatar')}
        options={AVATARS.filter((each) => isUnlocked(each, profile.score))}
        chosen={avatar}
        className="grid grid-cols-[repeat(auto-fill,minmax(44px,1fr))] gap-1.5 *:px-0 *:not-has-checked:inset-ring-0"
        show={(each) => (
          <>
            <Avatar avatar={each} className="size-9" />
            <span className="sr-only">{t(`avatars.${each}`)}</span>
          </>
        )}
        onChoose={setAvatar}
      />
      {!classId && (
        <Field
          name="nickname"
          label={t('registration:nickname')}
          hint={!hasOneName && <span aria-live="polite">{nicknameHint}</span>}
          onChange={noteTyping}
          dir="auto"
          autoComplete="nickname"
          defaultValue={profile.nickname ?? (hasOneName ? profile.fullName : '')}
        />
      )}
      {!hasOneName && !classId && (
        <>
          <Field
            name="firstName"
            label={t('registration:firstName')}
            dir="auto"
            autoComplete="given-name"
            defaultValue={profile.firstName}
            onChange={noteTyping}
          />
          <Field
            name="lastName"
            label={t('registration:lastName')}
            dir="auto"
            autoComplete="family-name"
            defaultValue={profile.lastName}
            onChange={noteTyping}
          />
          {profile.email && <EmailField label={t('registration:email')} disabled value={profile.email} />}
        </>
      )}
    </FormDialog>
  );
}

export function ChangePassword({ profile, onClose }: Props): ReactNode {
  const { t } = useTranslation('personality');

  async function save(field: (name: string) => string, { send, requestId }: Sender): Promise<void> {
    await send('POST /auth/change-password', {
      body: {
        currentPassword: field('current'),
        newPassword: field('password'),
        code: field('code'),
        requestId,
      },
    });
    refetchCall('GET /auth/logins');
    toast(t('account.passwordChanged'));
  }

  return (
    <FormDialog
      title={t('account.password.action')}
      action={t('save')}
      check={newPasswordFieldProblems}
      save={save}
      onClose={onClose}
    >
      <PasswordField name="current" label={t('account.currentPassword')} autoComplete="current-password" />
      <NewPassword label={t('registration:newPassword')} />
      {profile.hasSecondFactor && (
        <CodeField label={t('registration:code')} hint={t('registration:codeHint')} />
      )}
    </FormDialog>
  );
}

export function DeleteAccount({ profile, onClose }: Props): ReactNode {
  const { t } = useTranslation('personality');
  const { data: classes } = useCall('GET /classes');

  async function save(field: (name: string) => string, { send }: Sender): Promise<void> {
    const { email } = profile;
    try {
      await withProof(field, (body) =>
        send('POST /users/delete', { body: { ...body, pupils: fateIn(field) } }),
      );
    } catch (error) {
      // If an earlier copy of the request worked, the login is gone too, and the address is free again.
      const isLoginGone = isApiError(error, 'REFRESH_REFUSED', 'NO_REFRESH_TOKEN');
      if (!isLoginGone || !(!email || (await send('POST /auth/check-email', { body: { email } })).isUnique))
        throw error;
    }
    endSession('logout');
    // The login page may already be saying that the session has expired.
    dismissDialogs();
    toast(t('account.deleted'));
  }

  return (
    <FormDialog
      isDangerous
      title={t('account.deleteTitle')}
      action={t('account.delete.action')}
      save={save}
      onClose={onClose}
    >
      <p>{t('account.deleteWarning')}</p>
      <PupilsFate classes={classes?.filter(({ needsYou }) => needsYou) ?? []} />
      <ProofFields profile={profile} />
    </FormDialog>
  );
}
