import { type ReactNode, useEffect, useState } from 'react';
import type { EditorView, WrittenEntry } from '../../../../src-shared/views/editor';
import { POSES } from '../../../../src-shared/vocabulary';
import { t } from '../../../../src-shared/words';
import { audition } from '../../../audio/audition';
import { levelOf } from '../../../audio/mixer';
import { preferences } from '../../../state/preferences';
import { useStore } from '../../../state/store';
import { Button, Select, Slider, Toggle } from '../../../ui';
import { Caution } from '../Caution';
import { FigureStand, nameOfPose } from '../FigureStand';

const PUPPET = { emblem: 'puppet', imageId: null };

/** Beside the form of a figure or of music: the entry as the game has loaded it. */
export function Preview({
  view,
  entry,
}: {
  readonly view: EditorView;
  readonly entry: WrittenEntry;
}): ReactNode {
  const { kind, id } = entry;
  if (id === null || (kind !== 'figure' && kind !== 'music')) return null;
  const isLoaded = view.status === 'loaded';
  return (
    <div className="preview" role="group" aria-label={t('Preview')}>
      {kind === 'figure' ? <FigurePreview id={id} isLoaded={isLoaded} /> : <MusicPreview id={id} />}
      <div role="status">
        {!isLoaded && <Caution text={t('There is no preview until the pack loads. See Problems.')} />}
      </div>
    </div>
  );
}

function FigurePreview({ id, isLoaded }: { readonly id: string; readonly isLoaded: boolean }): ReactNode {
  const [picked, setPicked] = useState('');
  return (
    <>
      <Select
        label={t('Stance')}
        value={picked}
        options={[null, ...POSES].map((pose) => ({ value: pose ?? '', label: nameOfPose(pose) }))}
        onChange={setPicked}
      />
      {isLoaded && <FigureStand id={id} art={PUPPET} pose={POSES.find((pose) => pose === picked) ?? null} />}
    </>
  );
}

function MusicPreview({ id }: { readonly id: string }): ReactNode {
  const [isPlaying, setPlaying] = useState(false);
  const [isFight, setFight] = useState(false);
  const [dread, setDread] = useState(0);
  const settings = useStore(preferences);
  useEffect(() => {
    audition.set(isPlaying ? { scoreId: id, tension: { dread: dread / 100, isFight } } : null);
  }, [id, isPlaying, isFight, dread]);
  useEffect(() => () => audition.set(null), []);

  return (
    <>
      <Button variant="primary" emblem="speaker" onClick={() => setPlaying(!isPlaying)}>
        {isPlaying ? t('Stop') : t('Listen')}
      </Button>
      <Toggle label={t('In a fight')} value={isFight} onChange={setFight} />
      <Slider label={t('Dread')} min={0} max={100} step={5} value={dread} onChange={setDread} />
      {settings && levelOf(settings, 'musicVolume') === 0 && (
        <Caution text={t('Music is turned off in the settings.')} />
      )}
    </>
  );
}
