import { afterEach, expect, it, vi } from 'vitest';
import { heartbeatAt } from '../../../src-renderer/audio/ambience';
import { adjustMixer } from '../../../src-renderer/audio/mixer';
import { preferencesSchema } from '../../../src-shared/preferences';

afterEach(() => vi.unstubAllGlobals());

function listen(settings: object, page = { hidden: false }) {
  vi.stubGlobal('document', page);
  const heard: Record<string, unknown> = {};
  const bus = (name: string) => ({ gain: { setTargetAtTime: (level: number) => (heard[name] = level) } });
  const context = { suspend: () => (heard.playing = false), resume: () => (heard.playing = true) };
  const mixer: any = { context, music: bus('music'), ambience: bus('ambience'), effects: bus('effects') };
  adjustMixer(mixer, preferencesSchema.parse(settings));
  return heard;
}

it('scales music, ambience and sounds each by its own slider and by the volume', () => {
  const heard = listen({ masterVolume: 50, musicVolume: 50, ambienceVolume: 0, effectsVolume: 100 });
  expect(heard).toEqual({ playing: true, music: 0.0625, ambience: 0, effects: 0.25 });
});

it('is silent when muted, and while the window is hidden', () => {
  expect([listen({ muted: true }).playing, listen({}, { hidden: true }).playing]).toEqual([false, false]);
});

it('has a heartbeat that quickens with Dread', () => {
  expect(heartbeatAt(0.2)).toBeNull();
  expect(heartbeatAt(0.9)!.beatsPerMinute).toBeGreaterThan(heartbeatAt(0.5)!.beatsPerMinute);
});
