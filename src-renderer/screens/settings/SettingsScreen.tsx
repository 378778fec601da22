import type { ReactNode } from 'react';
import type { Preferences } from '../../../src-shared/preferences';
import { msg, t } from '../../../src-shared/words';
import { api } from '../../api';
import { changePreferences } from '../../app/preferences';
import { appInfo, preferences } from '../../state/preferences';
import { useStore } from '../../state/store';
import { showToast } from '../../state/toasts';
import { Button, labelled, Panel, ScreenFrame, Select, Slider, Toggle } from '../../ui';
import { KeyBindings } from './KeyBindings';
import { LanguageSelect } from './LanguageSelect';
import './settings.css';

const TEXT_SCALES = [100, 125, 150, 175, 200];

const TYPEFACES = [
  { value: 'book', label: msg('Book') },
  { value: 'plain', label: msg('Plain') },
] as const;

const MOTIONS = [
  { value: 'system', label: msg('As the system says') },
  { value: 'full', label: msg('Full') },
  { value: 'reduced', label: msg('Reduced') },
] as const;

const EFFECTS = [
  { value: 'full', label: msg('Full') },
  { value: 'fewer', label: msg('Fewer') },
] as const;

const VOLUMES = [
  ['masterVolume', msg('Volume')],
  ['musicVolume', msg('Music')],
  ['ambienceVolume', msg('Ambience')],
  ['effectsVolume', msg('Sounds')],
] as const;

function percentage(percent: number): string {
  return t('{percent}%', { percent });
}

function setter<Key extends keyof Preferences>(key: Key): (value: Preferences[Key]) => void {
  return (value) => void changePreferences({ [key]: value });
}

async function openLogFolder(): Promise<void> {
  const reply = await api.openLogFolder(null);
  if (!reply.success) showToast('error', reply.error.message);
}

export function SettingsScreen(): ReactNode {
  const current = useStore(preferences);
  const info = useStore(appInfo);
  if (!current) throw new Error(t('The game did not answer when asked for its settings.'));
  const scales = [...new Set([...TEXT_SCALES, current.textScale])].sort((a, b) => a - b);

  return (
    <ScreenFrame title={t('Settings')} className="settings">
      <div className="stack">
        <Panel title={t('Display')}>
          <LanguageSelect value={current.language} onChange={setter('language')} />
          <Toggle label={t('Full screen')} value={current.fullScreen} onChange={setter('fullScreen')} />
          <Select
            label={t('Text size')}
            value={String(current.textScale)}
            options={scales.map((scale) => ({ value: String(scale), label: percentage(scale) }))}
            onChange={(value) => setter('textScale')(Number(value))}
          />
          <Select
            label={t('Typeface')}
            value={current.typeface}
            options={labelled(TYPEFACES)}
            onChange={setter('typeface')}
          />
          <Select
            label={t('Motion')}
            value={current.motion}
            options={labelled(MOTIONS)}
            onChange={setter('motion')}
          />
          <Select
            label={t('Visual effects')}
            value={current.effects ?? 'fewer'}
            options={labelled(EFFECTS)}
            onChange={setter('effects')}
          />
        </Panel>
        <Panel title={t('Sound')}>
          <Toggle label={t('Mute')} value={current.muted} onChange={setter('muted')} />
          {VOLUMES.map(([key, label]) => (
            <Slider
              key={key}
              label={t(label)}
              value={current[key]}
              min={0}
              max={100}
              step={5}
              format={percentage}
              onChange={setter(key)}
            />
          ))}
        </Panel>
        <Panel title={t('Support')} aside={info && t('Version {version}', { version: info.version })}>
          <Button emblem="scroll-unfurled" onClick={() => void openLogFolder()}>
            {t('Open the log folder')}
          </Button>
          <p className="muted selectable" translate="no">
            {info?.logFolder}
          </p>
        </Panel>
      </div>
      <KeyBindings bound={current} onChange={(bound) => void changePreferences(bound)} />
    </ScreenFrame>
  );
}
