import { X } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { NAME_RULES } from '../../../protocol/moderation';
import type { NameRule } from '../../../protocol/moderation';
import { isolate } from '../../../protocol/text';
import { describeFailure } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { setCached, useCall } from '../../lib/query';
import { useSender } from '../../lib/use-sender';
import { Choices } from '../../ui/Choices';
import { Field } from '../../ui/Field';
import { Form, Submit } from '../../ui/Form';
import { Unconfirmed } from '../../ui/Unconfirmed';
import { Loaded } from './Loaded';

export function NameFilter(): ReactNode {
  const { t } = useTranslation('admin');
  const sender = useSender();
  const words = useCall('GET /admin/words');
  const [typed, setTyped] = useState('');
  const [chosen, choose] = useState<NameRule>('block');
  const [problem, setProblem] = useState('');

  async function change(word: string, rule: NameRule | null): Promise<void> {
    setProblem('');
    try {
      setCached('GET /admin/words', await sender.send('POST /admin/words', { body: { word, rule } }));
      if (rule) setTyped('');
    } catch (error) {
      setProblem(describeFailure(t, error, t('words.invalid')).join(' '));
    }
  }

  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="card p-4">
        <Form onSubmit={() => change(typed, chosen)}>
          <Field
            dir="auto"
            autoComplete="off"
            label={t('words.label')}
            hint={t('words.hint')}
            error={problem}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Choices
            label={t('words.rule')}
            options={NAME_RULES}
            chosen={chosen}
            show={(rule) => t(`words.${rule}`)}
            onChoose={choose}
          />
          <Unconfirmed sender={sender} />
          <Submit>{t('words.add')}</Submit>
        </Form>
      </div>
      <Loaded query={words} empty={t('words.none')}>
        {(list) => (
          <ul className="card divide-y divide-line">
            {list.map(({ word, rule }) => (
              <li key={word} className="flex items-center gap-3 p-2 ps-4">
                <bdi className="me-auto min-w-0 font-bold wrap-anywhere">{word}</bdi>
                <span className={`text-sm ${rule === 'block' ? 'text-bad' : 'text-good'}`}>
                  {t(`words.${rule}`)}
                </span>
                <button
                  type="button"
                  aria-label={t('words.forget', { word: isolate(word) })}
                  className="btn btn-icon"
                  onClick={() => void change(word, null)}
                >
                  <X />
                </button>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </div>
  );
}
