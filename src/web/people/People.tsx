import type { ReactNode } from 'react';
import type { Person } from '../../protocol/http';
import { useTranslation } from '../lib/i18n';
import { Avatar } from '../ui/Avatar';
import { PlayerLink } from '../ui/PlayerLink';

interface ListProps<P> {
  title: string;
  people: P[];
  actions: (person: P) => ReactNode;
}

export function People<P extends Person & { isOnline?: boolean }>({
  title,
  people,
  actions,
}: ListProps<P>): ReactNode {
  const { t } = useTranslation('personality');
  if (people.length === 0) return null;
  return (
    <section>
      <h2 className="mb-3 text-xl">{title}</h2>
      <ul className="card divide-y divide-line">
        {people.map((person) => (
          <li key={person.userId} className="flex flex-wrap items-center justify-end gap-1 p-3">
            <div className="flex min-w-0 grow basis-40 items-center gap-1">
              <Avatar avatar={person.avatar} className="me-2 size-10" />
              <p className="min-w-0 grow">
                <span className="flex font-bold">
                  <PlayerLink userId={person.userId} name={person.fullName} />
                </span>
                {person.isOnline !== undefined && (
                  <span className={`block text-sm ${person.isOnline ? 'font-bold text-good' : 'text-muted'}`}>
                    {t(person.isOnline ? 'friends.online' : 'friends.offline')}
                  </span>
                )}
              </p>
            </div>
            <div className="flex flex-wrap justify-end gap-1">{actions(person)}</div>
          </li>
        ))}
      </ul>
    </section>
  );
}
