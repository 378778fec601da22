import type { MusicView, RunAudio } from '../../../src-shared/views/audio';
import type { RunView } from '../../../src-shared/views/run';
import { moveOf } from '../../core/combatant';
import type { ContentRegistry, EventTemplate } from '../../core/content';
import type { GameEvent } from '../../core/foundation';
import { toldEvents } from '../cues';
import { presentMusic, themeMusic } from './music';

/** Sound is made from what is shown and what the journal tells, and never from the run, so it gives no lie away. */
type Shown = Pick<RunView, 'foes' | 'choices' | 'scene'>;

function eventOnStage({ choices }: Shown, content: ContentRegistry): EventTemplate | undefined {
  return choices.flatMap(({ templateId = '' }) => content.find('event', templateId) ?? [])[0];
}

function musicOf(shown: Shown, themeId: string, content: ContentRegistry): MusicView {
  const { foes, scene } = shown;
  const players = [
    ...foes.map(({ templateId }) => content.get('monster', templateId)),
    eventOnStage(shown, content),
  ];
  const own = players.find((entry) => entry?.music !== undefined);
  if (own) return presentMusic(own.music);
  // A boss's escort fights on to the boss's music.
  if (scene.set === 'boss')
    return themeMusic(themeId, foes.length > 0 ? 'bossMusic' : 'endingMusic', content);
  return themeMusic(themeId, foes.some(({ rank }) => rank === 'boss') ? 'bossMusic' : 'music', content);
}

function entrancesOf(shown: Shown, content: ContentRegistry): RunAudio['entrances'] {
  const event = eventOnStage(shown, content);
  return [
    ...shown.foes.map(({ id, templateId }) => ({
      key: id,
      soundId: content.get('monster', templateId).sounds.appear,
    })),
    { key: `${shown.scene.key}/${event?.id ?? ''}`, soundId: event?.sound },
  ].flatMap(({ key, soundId }) => (soundId === undefined ? [] : [{ key, soundId }]));
}

/** A move is heard only as it lands: one that is being prepared may still be a false intent. */
function soundOf(event: GameEvent, content: ContentRegistry): string | undefined {
  switch (event.type) {
    case 'HERO_ACTED':
      return event.how === 'used' && event.skillId !== null
        ? content.get('skill', event.skillId).sound
        : undefined;
    case 'FOE_ACTED': {
      if (event.how !== 'used') return undefined;
      const monster = content.get('monster', event.monsterId);
      return moveOf(monster, event.moveId, content).sound ?? monster.sounds.attack;
    }
    case 'FOE_HIT':
      return event.survived ? content.get('monster', event.monsterId).sounds.hurt : undefined;
    case 'FOE_FELL':
      return content.get('monster', event.monsterId).sounds.death;
    default:
      return undefined;
  }
}

export function presentAudio(
  shown: Shown,
  events: readonly GameEvent[],
  themeId: string,
  content: ContentRegistry,
): RunAudio {
  const theme = content.get('theme', themeId);
  const usual = content.get('theme', content.tuning.defaults.theme);
  return {
    music: musicOf(shown, themeId, content),
    ambience: theme.ambience ?? null,
    cues: { ...usual.sounds, ...theme.sounds },
    entrances: entrancesOf(shown, content),
    deeds: [...new Set(toldEvents(events).flatMap((event) => soundOf(event, content) ?? []))],
  };
}
