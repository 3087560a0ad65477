import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/i18n';
import { useEntryState } from '../../lib/navigation';
import { useCall } from '../../lib/query';
import { Field } from '../../ui/Field';
import { Form, Submit } from '../../ui/Form';
import { AccountLine } from './Account';
import { Loaded } from './Loaded';

export function Search(): ReactNode {
  const { t } = useTranslation('admin');
  const [q, seek] = useEntryState('sought', '');
  const found = useCall('GET /admin/users', { query: { q } });
  return (
    <div className="grid grid-cols-1 gap-4">
      <Form onSubmit={(field) => seek(field('q'))}>
        <div className="flex flex-wrap items-end gap-2 *:first:grow *:first:basis-48">
          <Field
            name="q"
            type="search"
            dir="auto"
            label={t('search.label')}
            maxLength={300}
            defaultValue={q}
          />
          <Submit>{t('search.action')}</Submit>
        </div>
      </Form>
      <h2 className="text-xl">{t(q.trim() ? 'search.found' : 'search.newest')}</h2>
      <Loaded query={found} empty={t('search.nobody')}>
        {(accounts) => (
          <ul className="card divide-y divide-line">
            {accounts.map((account) => (
              <li key={account.userId} className="p-3">
                <AccountLine account={account} />
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </div>
  );
}
