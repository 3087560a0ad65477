import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import type { Person } from '../../../protocol/http/call';
import { isolate } from '../../../protocol/text';
import { call, isApiError } from '../../lib/api';
import { describeFailure } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { logOut } from '../../lib/log-out';
import { useNavigationState, withState } from '../../lib/navigation';
import { useIsStillHere, useNavigate } from '../../lib/page-visit';
import { Link, useLocation } from '../../lib/router';
import { beginSession, currentUser, randomId, shownNameOf, useUser } from '../../lib/session';
import { useSender } from '../../lib/use-sender';
import { Avatar } from '../../ui/Avatar';
import { confirmLogOut } from '../../ui/confirm-log-out';
import { LoadFailed } from '../../ui/ListStates';
import { Spinner } from '../../ui/Loading';
import { Notice } from '../../ui/Notice';
import { Unconfirmed } from '../../ui/Unconfirmed';
import { AuthCard } from './AuthCard';

interface DeviceLink {
  token: string;
  requestId?: string;
  /** This is the page that the link leads to. */
  next: string;
}

const isDead = (error: unknown): boolean => isApiError(error, 'INVALID_TOKEN', 'VALIDATION_FAILED');

/** Nothing happens without a tap, because a scanner may run this page, and a stranger may have sent the link. */
function Offer({ link, guest, onDead }: { link: DeviceLink; guest: Person; onDead: () => void }): ReactNode {
  const { t } = useTranslation('registration');
  const [navigate, isStillHere] = [useNavigate(), useIsStillHere()];
  const user = useUser();
  const sender = useSender();
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');
  const { next, ...body } = link;
  const name = isolate(guest.fullName);

  async function logIn(): Promise<void> {
    if (isBusy || (user && !(await confirmLogOut(t)))) return;
    setBusy(true);
    setProblem('');
    try {
      const login = await sender.send('POST /auth/device-link/use', { body });
      // Whoever has signed in meanwhile, in another tab, has not been asked.
      if (currentUser.get()?.id !== user?.id || (user && !isStillHere())) return;
      if (user) logOut();
      beginSession(login);
      navigate(next, { replace: true });
    } catch (error) {
      if (isDead(error)) onDead();
      else setProblem(describeFailure(t, error, t('common:crash')).join(' '));
    } finally {
      setBusy(false);
    }
  }

  if (user?.id === guest.userId)
    return (
      <>
        <Notice tone="info">{t('deviceLink.alreadyHere', { name })}</Notice>
        <Link to={next} replace className="btn btn-primary">
          {t('playOn')}
        </Link>
      </>
    );
  return (
    <>
      <div className="flex items-center gap-3">
        <Avatar avatar={guest.avatar} className="size-14" />
        <p className="min-w-0 font-bold wrap-anywhere">{t('deviceLink.logsInAs', { name })}</p>
      </div>
      <p className="text-sm text-muted">{t('deviceLink.onlyYourOwn')}</p>
      {user && (
        <Notice tone="info">{t('deviceLink.someoneElse', { name: isolate(shownNameOf(user)) })}</Notice>
      )}
      <Unconfirmed sender={sender} />
      {problem && <Notice tone="bad">{problem}</Notice>}
      <div className="grid grid-cols-1 gap-3">
        {user && (
          <Link to="/" replace className="btn btn-primary">
            {t('deviceLink.stay')}
          </Link>
        )}
        <button
          type="button"
          className={`btn ${user ? '' : 'btn-primary'}`}
          aria-busy={isBusy}
          onClick={() => void logIn()}
        >
          {isBusy && <Spinner className="size-5" />}
          {t(user ? 'deviceLink.switch' : 'deviceLink.use')}
        </button>
        {!user && (
          <Link to="/" replace className="btn">
            {t('deviceLink.notMine')}
          </Link>
        )}
      </div>
    </>
  );
}

function DeadLink(): ReactNode {
  const { t } = useTranslation('registration');
  return (
    <>
      <Notice tone="bad">{t('deviceLink.dead')}</Notice>
      <Link to="/" replace className="btn btn-primary">
        {t('deviceLink.home')}
      </Link>
    </>
  );
}

function Checking(): ReactNode {
  const { t } = useTranslation('protected');
  return (
    <p role="status" className="flex items-center gap-3 text-muted">
      <Spinner className="size-6 text-brand" />
      {t('loading')}
    </p>
  );
}

function CheckedLink(link: DeviceLink): ReactNode {
  const { t } = useTranslation();
  const [answer, setAnswer] = useState<Person | 'dead' | { failure: unknown }>();
  const { token, requestId } = link;
  useEffect(() => {
    if (answer) return;
    call('POST /auth/device-link/check', { body: { token, requestId } }).then(setAnswer, (failure: unknown) =>
      setAnswer(isDead(failure) ? 'dead' : { failure }),
    );
  }, [answer, token, requestId]);

  if (!answer) return <Checking />;
  if (answer === 'dead') return <DeadLink />;
  if ('userId' in answer) return <Offer link={link} guest={answer} onDead={() => setAnswer('dead')} />;
  const text = describeFailure(t, answer.failure, t('crash')).join(' ');
  return <LoadFailed text={text} onRetry={() => setAnswer(undefined)} />;
}

export default function DeviceLinkPage(): ReactNode {
  const { t } = useTranslation('layout');
  const navigate = useNavigate();
  const { hash } = useLocation();
  const { token, roomId, requestId } = useNavigationState();

  // The secret leaves the address at once. The request's id is kept beside it, so that a reload is the same request.
  useEffect(() => {
    if (!hash) return;
    const { token, room } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
    navigate('.', { replace: true, ...withState({ token, roomId: room, requestId: randomId() }) });
  }, [hash, navigate]);

  const next = roomId ? `/match/${encodeURIComponent(roomId)}` : '/';
  return (
    <AuthCard title={t('pages.deviceLink.title')}>
      {hash && <Checking />}
      {!hash && (token ? <CheckedLink key={token} {...{ token, requestId, next }} /> : <DeadLink />)}
    </AuthCard>
  );
}
