import type { ReactNode } from 'react';
import { OWN_COLOUR, shadesOf } from '../../../protocol/brand';
import { useTranslation } from '../../lib/i18n';

const SAMPLES = { light: 'bg-ivory', dark: 'bg-night' };

interface Props {
  colour: string | null;
  onChange: (colour: string | null) => void;
}

export function ColourChoice({ colour, onChange }: Props): ReactNode {
  const { t } = useTranslation('admin');
  const shades = shadesOf(colour ?? OWN_COLOUR);
  return (
    <div className="grid grid-cols-1 gap-2">
      <div className="flex flex-wrap items-center gap-2">
        <label className="me-auto flex cursor-pointer items-center gap-3 font-bold">
          <input
            type="color"
            value={colour ?? OWN_COLOUR}
            className="h-11 w-14 cursor-pointer rounded-xl border border-field p-1"
            onChange={({ target }) => onChange(target.value)}
          />
          {t('settings.colour')}
        </label>
        {colour &&
          (['light', 'dark'] as const).map((theme) => (
            <span
              key={theme}
              className={`rounded-xl border border-line px-3 py-2 text-sm font-bold ${SAMPLES[theme]}`}
              style={{ color: shades[theme] }}
            >
              {t(`settings.${theme}`)}
            </span>
          ))}
      </div>
      <p className="text-sm text-muted">{t('settings.colourHint')}</p>
      {colour && (
        <button type="button" className="link -my-2 w-fit text-sm" onClick={() => onChange(null)}>
          {t('settings.ownColour')}
        </button>
      )}
    </div>
  );
}
