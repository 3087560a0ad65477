import { Bell, BellOff, Settings } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { DELAYS } from '../../../protocol/constants';
import type { Notification } from '../../../protocol/http';
import { notificationText } from '../../../protocol/translations';
import { call } from '../../lib/api';
import { formatMoment } from '../../lib/format';
import { useLanguage, useTranslation } from '../../lib/i18n';
import { hasUnread } from '../../lib/live';
import { matchPath } from '../../lib/my-matches';
import { refetchCall, useCall } from '../../lib/query';
import { Link } from '../../lib/router';
import { useServerEvent } from '../../lib/server-events';
import { useDelay } from '../../lib/timers';
import { ForwardArrow } from '../../ui/Arrows';
import { ListLoading, LoadFailed } from '../../ui/ListStates';
import { Message } from '../../ui/Message';
import { PageFrame } from '../../ui/PageFrame';
import { BadgeArt } from '../../badges/BadgeArt';
import { AlertSettings } from './AlertSettings';

function wayOn({ type, params }: Notification): { to: string; label: string } | null {
  if (type === 'challenge') return { to: `/join/${params.roomId}`, label: 'notification.seeChallenge' };
  if (params.roomId) return { to: matchPath(params.roomId), label: 'layout:room.open' };
  return params.userId ? { to: '/friends', label: 'layout:nav.friends' } : null;
}

function Item({ notification }: { notification: Notification }): ReactNode {
  const { t } = useTranslation('personality');
  const language = useLanguage();
  const { params, isRead, createdAt } = notification;
  const way = wayOn(notification);
  return (
    <li className={`flex items-center gap-4 p-4 ${isRead ? '' : 'bg-brand/5'}`}>
      {params.badge ? (
        <BadgeArt type={params.badge} className="size-12 shrink-0" />
      ) : (
        <span className="icon-tile">
          <Bell />
        </span>
      )}
      <div className="min-w-0 grow">
        <p className={`wrap-anywhere whitespace-pre-line ${isRead ? '' : 'font-bold'}`}>
          {notificationText(t, notification)}
        </p>
        <p className="flex flex-wrap items-center gap-x-2">
          <time dateTime={createdAt} className="text-sm text-muted">
            {formatMoment(language, createdAt)}
          </time>
          {!isRead && (
            <span className="rounded-full bg-brand px-2 text-xs leading-5 font-bold text-on-brand">
              {t('new')}
            </span>
          )}
        </p>
        {way && (
          <Link to={way.to} className="link flex text-sm">
            {t(way.label)}
            <ForwardArrow />
          </Link>
        )}
      </div>
    </li>
  );
}

export default function NotificationsPage(): ReactNode {
  const { t } = useTranslation('personality');
  const { data, isError, isSuccess, isFetchedAfterMount, dataUpdatedAt, refetch } =
    useCall('GET /notifications');
  const [hasWaited, setWaited] = useState(false);
  const [isChoosing, setChoosing] = useState(false);
  useDelay(DELAYS.notifications, () => setWaited(true));
  useServerEvent('notification', () => refetchCall('GET /notifications'));

  // The list is marked read only once it has been fetched, so that it still shows which were new, and again whenever it
  // grows. After a failed fetch, `data` is an earlier visit's list, without them. A hidden tab fetches it when it is shown.
  const newest = isFetchedAfterMount && isSuccess ? (data[0]?.id ?? '') : null;
  const markedUpTo = useRef<string>(null);
  useEffect(() => {
    if (newest === null || newest === markedUpTo.current || document.hidden) return;
    markedUpTo.current = newest;
    call('POST /notifications/read').then(
      () => hasUnread.set(false),
      () => (markedUpTo.current = null),
    );
  }, [newest, dataUpdatedAt]);

  const list = hasWaited ? data : undefined;
  const title = <span className={list?.length ? 'text-brand' : ''}>{t('layout:nav.notifications')}</span>;
  const settings = (
    <button
      type="button"
      aria-label={t('alerts:settings.title')}
      title={t('alerts:settings.title')}
      className="btn btn-icon"
      onClick={() => setChoosing(true)}
    >
      <Settings />
    </button>
  );
  return (
    <PageFrame isNarrow title={title} action={settings}>
      <div className="grid grid-cols-1 gap-4">
        {isChoosing && <AlertSettings onClose={() => setChoosing(false)} />}
        {hasWaited && isError && <LoadFailed text={t('notificationsFailed')} onRetry={refetch} />}
        {!list && !(hasWaited && isError) && <ListLoading rows={3} />}
        {list?.length === 0 && (
          <div className="card">
            <Message Icon={BellOff} title={t('noNotifications')} text={t('noNotificationsText')} />
          </div>
        )}
        {list && list.length > 0 && (
          <ul className="card divide-y divide-line overflow-hidden">
            {list.map((notification) => (
              <Item key={notification.id} notification={notification} />
            ))}
          </ul>
        )}
      </div>
    </PageFrame>
  );
}
