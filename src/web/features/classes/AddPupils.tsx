import { useState } from 'react';
import type { ReactNode } from 'react';
import { nameKey } from '../../../protocol/fold-name';
import type { Card } from '../../../protocol/http';
import { readPupilNames } from '../../../protocol/pupil-names';
import { useTranslation } from '../../lib/i18n';
import type { Sender } from '../../lib/use-sender';
import { FormDialog } from '../../ui/FormDialog';
import { Switch } from '../../ui/Switch';
import { TextArea } from '../../ui/TextArea';

/** Namesakes are numbered, so that the teacher can tell their cards and their progress apart. */
function numbered(names: string[], present: string[]): string[] {
  const taken = new Set(present.map(nameKey));
  return names.map((name) => {
    let unique = name;
    for (let number = 2; taken.has(nameKey(unique)); number++) unique = `${name} ${number}`;
    taken.add(nameKey(unique));
    return unique;
  });
}

interface Props {
  id: string;
  /** These are the names of the pupils who are in the class already. */
  present: string[];
  onMade: (cards: Card[]) => void;
  onClose: () => void;
}

export function AddPupils({ id, present, onMade, onClose }: Props): ReactNode {
  const { t } = useTranslation('classes');
  // The list is fixed while the dialog is open, so that trying again sends the same request.
  const [before] = useState(present);
  const [text, setText] = useState('');
  const [addsKnown, setAddsKnown] = useState(false);
  const read = readPupilNames(text);
  const keys = new Set(before.map(nameKey));
  const known = read.filter((name) => keys.has(nameKey(name)));
  const names = numbered(addsKnown ? read : read.filter((name) => !known.includes(name)), before);

  async function save(_: unknown, { send, requestId }: Sender): Promise<void> {
    onMade((await send('POST /groups/:id/pupils', { params: { id }, body: { names, requestId } })).pupils);
  }

  return (
    <FormDialog title={t('add.title')} action={t('add.action')} save={save} onClose={onClose}>
      <TextArea
        label={t('add.names')}
        hint={t('add.hint')}
        rows={5}
        spellCheck={false}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <p role="status" className="font-bold empty:hidden">
        {text.trim() && t('add.read', { number: names.length })}
      </p>
      {names.length > 0 && (
        <ol
          tabIndex={0}
          aria-label={t('add.preview')}
          className="max-h-40 list-inside list-decimal overflow-y-auto rounded-xl bg-sunken px-4 py-2"
        >
          {names.map((name) => (
            <li key={name}>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ol>
      )}
      {known.length > 0 && (
        <div className="text-sm">
          <p className="text-muted">{t('add.known', { number: known.length })}</p>
          <Switch label={t('add.namesakes')} isOn={addsKnown} onChange={setAddsKnown} />
        </div>
      )}
    </FormDialog>
  );
}
