import { useState } from 'react';
import type { ReactNode } from 'react';
import { GAME_TYPES } from '../../../games/catalog';
import type { GameType } from '../../../games/catalog';
import { LANGUAGES } from '../../../protocol/constants';
import type { CallReply } from '../../../protocol/http';
import type { SiteChoices } from '../../../protocol/http/site-choices';
import { SITE_LIMITS } from '../../../protocol/site-choices';
import { siteName } from '../../../protocol/translations';
import { isApiError } from '../../lib/api';
import { describeFailure } from '../../lib/failure';
import { useTranslation } from '../../lib/i18n';
import { useCall } from '../../lib/query';
import { useSender } from '../../lib/use-sender';
import { Field } from '../../ui/Field';
import { Form, Submit } from '../../ui/Form';
import { Notice } from '../../ui/Notice';
import { Select } from '../../ui/Select';
import { Switch } from '../../ui/Switch';
import { TextArea } from '../../ui/TextArea';
import { toast } from '../../ui/toasts';
import { Unconfirmed } from '../../ui/Unconfirmed';
import { ColourChoice } from './ColourChoice';
import { Loaded } from './Loaded';
import { LogoChoice } from './LogoChoice';
import { showSettings } from './show-settings';

const Part = ({ title, children }: { title: string; children: ReactNode }): ReactNode => (
  <section className="card grid grid-cols-1 gap-3 p-4">
    <h2 className="text-xl">{title}</h2>
    {children}
  </section>
);

/** Only what was edited is sent, so that two admins do not undo each other's changes. */
function SettingsForm({ choices, shown }: CallReply<'GET /admin/settings'>): ReactNode {
  const { t } = useTranslation('admin');
  const sender = useSender();
  const [edits, setEdits] = useState<Partial<SiteChoices>>({});
  const [problem, setProblem] = useState('');
  const edit = (change: Partial<SiteChoices>): void => setEdits({ ...edits, ...change });
  const draft = { ...choices, ...edits };
  const games: GameType[] = draft.games ?? GAME_TYPES;
  const firstGame =
    [draft.firstGame, shown.firstGame].find((type) => type && games.includes(type)) ?? games[0];

  async function save(): Promise<void> {
    setProblem(games.length > 0 ? '' : t('settings.noGames'));
    if (games.length === 0) return;
    try {
      showSettings(
        await sender.send('PUT /admin/settings', { body: { ...edits, ...(edits.games && { firstGame }) } }),
      );
      // Whatever was typed while the request was on its way is kept.
      setEdits((latest) => (latest === edits ? {} : latest));
      toast(t('settings.saved'));
    } catch (error) {
      const isText = isApiError(error, 'VALIDATION_FAILED');
      setProblem(
        isText ? t('settings.badText') : describeFailure(t, error, t('common:saveFailed')).join(' '),
      );
    }
  }

  return (
    <Form onSubmit={save}>
      <Part title={t('settings.look')}>
        {LANGUAGES.map((language) => (
          <Field
            key={language}
            dir="auto"
            autoComplete="off"
            label={t(`settings.nameIn.${language}`)}
            maxLength={SITE_LIMITS.nameLength}
            placeholder={choices.name[language] ? undefined : siteName(shown, language)}
            value={draft.name[language]}
            onChange={({ target }) => edit({ name: { ...draft.name, [language]: target.value } })}
          />
        ))}
        <ColourChoice colour={draft.colour} onChange={(colour) => edit({ colour })} />
      </Part>
      <LogoChoice logo={shown.logo} />
      <Part title={t('settings.games')}>
        <div className="grid grid-cols-[repeat(auto-fill,minmax(9rem,1fr))] gap-x-2">
          {GAME_TYPES.map((type) => (
            <Switch
              key={type}
              label={t(`common:gameNames.${type}`)}
              isOn={games.includes(type)}
              className="text-sm"
              onChange={(isOn) =>
                edit({ games: GAME_TYPES.filter((each) => (each === type ? isOn : games.includes(each))) })
              }
            />
          ))}
        </div>
        <p className="text-sm text-muted">{t('settings.gamesHint')}</p>
        <Select
          label={t('settings.firstGame')}
          value={firstGame}
          onChange={({ target }) => edit({ firstGame: target.value as GameType })}
        >
          {games.map((type) => (
            <option key={type} value={type}>
              {t(`common:gameNames.${type}`)}
            </option>
          ))}
        </Select>
      </Part>
      <Part title={t('settings.announcement')}>
        {LANGUAGES.map((language) => (
          <TextArea
            key={language}
            label={t(`settings.announcementIn.${language}`)}
            hint={t('settings.announcementHint')}
            maxLength={SITE_LIMITS.announcementLength}
            value={draft.announcement[language]}
            onChange={({ target }) =>
              edit({ announcement: { ...draft.announcement, [language]: target.value } })
            }
          />
        ))}
      </Part>
      <Part title={t('settings.joining')}>
        <Switch
          label={t('settings.allowsStrangers')}
          isOn={draft.allowsStrangers}
          onChange={(allowsStrangers) => edit({ allowsStrangers })}
        />
        <p className="text-sm text-muted">{t('settings.strangersHint')}</p>
      </Part>
      {/* The form is long, so its button follows the reader once there is something to save. */}
      <div
        className={`grid grid-cols-1 gap-2 bg-page py-2 ${Object.keys(edits).length > 0 ? 'sticky bottom-(--bottom-tabs) z-25' : ''}`}
      >
        {problem && <Notice tone="bad">{problem}</Notice>}
        <Unconfirmed sender={sender} />
        <Submit>{t('settings.save')}</Submit>
      </div>
    </Form>
  );
}

export const Settings = (): ReactNode => (
  <Loaded query={useCall('GET /admin/settings')}>{(settings) => <SettingsForm {...settings} />}</Loaded>
);
