import type { ReactNode } from 'react';
import type { Preferences } from '../../../src-shared/preferences';
import { api } from '../../api';
import { changePreferences } from '../../app/preferences';
import { appInfo, preferences } from '../../state/preferences';
import { useStore } from '../../state/store';
import { showToast } from '../../state/toasts';
import { Button, Panel, ScreenFrame, Select, Slider, Toggle } from '../../ui';
import { KeyBindings } from './KeyBindings';
import './settings.css';

const TEXT_SCALES = [100, 125, 150, 175, 200];

const TYPEFACES = [
  { value: 'book', label: 'Book' },
  { value: 'plain', label: 'Plain' },
] as const;

const MOTIONS = [
  { value: 'system', label: 'As the system says' },
  { value: 'full', label: 'Full' },
  { value: 'reduced', label: 'Reduced' },
] as const;

const EFFECTS = [
  { value: 'full', label: 'Full' },
  { value: 'fewer', label: 'Fewer' },
] as const;

const VOLUMES = [
  ['masterVolume', 'Volume'],
  ['ambienceVolume', 'Ambience'],
  ['effectsVolume', 'Effects'],
] as const;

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
  if (!current) throw new Error('The game did not answer when asked for its settings.');
  const scales = [...new Set([...TEXT_SCALES, current.textScale])].sort((a, b) => a - b);

  return (
    <ScreenFrame title="Settings" className="settings">
      <div className="stack">
        <Panel title="Display">
          <Toggle label="Full screen" value={current.fullScreen} onChange={setter('fullScreen')} />
          <Select
            label="Text size"
            value={String(current.textScale)}
            options={scales.map(String).map((value) => ({ value, label: `${value}%` }))}
            onChange={(value) => setter('textScale')(Number(value))}
          />
          <Select
            label="Typeface"
            value={current.typeface}
            options={TYPEFACES}
            onChange={setter('typeface')}
          />
          <Select label="Motion" value={current.motion} options={MOTIONS} onChange={setter('motion')} />
          <Select
            label="Visual effects"
            value={current.effects ?? 'fewer'}
            options={EFFECTS}
            onChange={setter('effects')}
          />
        </Panel>
        <Panel title="Sound">
          <Toggle label="Mute" value={current.muted} onChange={setter('muted')} />
          {VOLUMES.map(([key, label]) => (
            <Slider
              key={key}
              label={label}
              value={current[key]}
              min={0}
              max={100}
              step={5}
              unit="%"
              onChange={setter(key)}
            />
          ))}
        </Panel>
        <Panel title="Support" aside={info && `Version ${info.version}`}>
          <Button emblem="scroll-unfurled" onClick={() => void openLogFolder()}>
            Open the log folder
          </Button>
          <p className="muted selectable">{info?.logFolder}</p>
        </Panel>
      </div>
      <KeyBindings bound={current} onChange={(bound) => void changePreferences(bound)} />
    </ScreenFrame>
  );
}
