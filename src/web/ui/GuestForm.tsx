import { Dices } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { cleanName } from '../../protocol/text';
import { nicknameProblems } from '../../protocol/validation';
import { useEntry } from '../lib/entry';
import { describeFailure } from '../lib/failure';
import { useLanguage, useTranslation } from '../lib/i18n';
import { useSender } from '../lib/use-sender';
import { beginSession, currentUser } from '../lib/session';
import { useHydrated } from '../lib/site';
import { suggestName } from '../lib/suggest-name';
import { Field } from './Field';
import { Form, Submit } from './Form';
import { selectOnFocus } from './select-on-focus';
import { Unconfirmed } from './Unconfirmed';

interface Props {
  action: string;
  /** Set this when another form has the page's main action. */
  isQuiet?: boolean;
  onSend?: () => void;
  /** Called just before the visitor counts as signed in. */
  onBegin?: () => void;
}

const isUntyped = ({ value, dataset }: HTMLInputElement): boolean => value === (dataset.suggestion ?? '');

/** One field, already filled, and one button. */
export function GuestForm({ action, isQuiet, onSend, onBegin }: Props): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const { invitation } = useEntry();
  const sender = useSender();
  const isHydrated = useHydrated();
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState('');

  function suggest(): void {
    const field = input.current!;
    field.value = field.dataset.suggestion = suggestName(t);
  }
  const suggestUnlessTyped = useEffectEvent(() => {
    if (input.current && isUntyped(input.current)) suggest();
  });
  useEffect(() => suggestUnlessTyped(), [language]);

  async function play(field: (name: string) => string): Promise<void> {
    const name = cleanName(field('name'));
    const [broken] = nicknameProblems(name);
    setProblem(broken ? t(/Min|Max/.test(broken) ? 'guest.nameLength' : 'guest.nameInvalid') : '');
    if (broken) return;
    onSend?.();
    try {
      const login = await sender.send('POST /auth/guest', { body: { name, language, invitation } });
      onBegin?.();
      // Someone who has signed in meanwhile, in another tab, stays who they are.
      if (!currentUser.get()) beginSession(login);
    } catch (error) {
      setProblem(describeFailure(t, error, t('crash')).join(' '));
    }
  }

  const another = (
    <button
      type="button"
      aria-label={t('guest.another')}
      title={t('guest.another')}
      className="absolute inset-y-0 end-0 grid w-12 place-items-center rounded-xl text-muted hover:text-ink"
      onClick={suggest}
    >
      <Dices />
    </button>
  );
  return (
    <div className="text-start noscript:hidden">
      <Form onSubmit={play}>
        <Field
          ref={input}
          name="name"
          label={t('guest.name')}
          error={problem}
          autoComplete="off"
          enterKeyHint="go"
          control={another}
          className="font-bold"
          {...selectOnFocus(isUntyped)}
        />
        <Unconfirmed sender={sender} />
        <Submit isQuiet={isQuiet} disabled={!isHydrated}>
          {action}
        </Submit>
      </Form>
    </div>
  );
}
