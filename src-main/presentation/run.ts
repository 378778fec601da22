import type { Choice } from '../../src-shared/views/parts';
import type { RunView } from '../../src-shared/views/run';
import type { Scene } from '../../src-shared/views/scene';
import type { ContentRegistry } from '../core/content/registry';
import { isWatcherAwake } from '../core/dread';
import type { GameEvent } from '../core/foundation';
import { fightOf, originOf, type Place, type RunState } from '../core/run';
import { watcherOf } from '../core/run/origin';
import { rulesOf } from '../core/run/places';
import { monsterArt } from './art';
import { option } from './choices/button';
import { chainedEventOptions, eventArt } from './choices/event';
import { fightChoices } from './choices/fight';
import { worstTurnHarm } from './choices/fight-risk';
import { groundChoices } from './choices/item-actions';
import { abandonMenu } from './choices/way-out';
import { presentCues } from './cues';
import { presentDread } from './dread';
import { presentFoe } from './foe';
import { presentHero } from './hero';
import { presentJournal } from './journal/journal';
import { perceiveFight } from './perceived-fight';
import { presenterOf } from './places';
import type { Telling } from './telling';
import { theName } from './wording';

function peacefulChoices(telling: Telling, place: Place): Choice[] {
  const { run, content } = telling;
  if (run.encounter?.kind === 'event')
    return chainedEventOptions(telling, content.get('event', run.encounter.eventId));
  const { ground } = rulesOf(place).surroundings(run, content);
  return [
    ...presenterOf(place).choices(telling),
    ...groundChoices(telling, ground),
    ...watcherChoices(telling),
  ];
}

function watcherChoices({ run, content }: Telling): Choice[] {
  if (!isWatcherAwake(run.dread)) return [];
  const watcher = content.get('monster', watcherOf(originOf(run, content), content));
  const detail = `Drive it off, and Dread falls to ${content.tuning.dread.watcher.dreadAfter}`;
  const face = {
    id: 'faceWatcher',
    label: `Face ${theName(watcher.name)}`,
    detail,
    art: monsterArt(watcher),
  };
  return [option({ ...face, tone: 'dread', warning: 'It cannot be fled.' }, { type: 'faceWatcher' })];
}

/** An event that an effect led to takes the stage from whatever the place holds. */
function staged(scene: Scene, { run, content }: Telling): Scene {
  if (run.encounter?.kind !== 'event') return scene;
  const event = content.get('event', run.encounter.eventId);
  const focus = { art: eventArt(event), tone: 'mystery', label: event.name, spent: false } as const;
  return { ...scene, title: event.name, prose: event.description, focus };
}

/** The one way from a run's true state to what the renderer gets. `events` are those of the last command. */
export function presentRun(run: RunState, events: readonly GameEvent[], content: ContentRegistry): RunView {
  const { place } = run;
  if (!place) throw new Error('A run that has ended has only its end to show');
  const telling = { run, content };
  const rules = rulesOf(place);
  const presenter = presenterOf(place);
  const trueFight = fightOf(run);
  const fight = trueFight && perceiveFight(telling, trueFight);
  const foe = fight && presentFoe(telling, fight);
  const standoff = fight && foe && { ...telling, fight, intent: foe.intent };
  return {
    kind: 'run',
    title: originOf(run, content).name,
    subtitle: presenter.subtitle(telling),
    floor: rules.surroundings(run, content).floor,
    practiceSeed: run.practice ? run.seed : null,
    hero: presentHero(telling, standoff ? worstTurnHarm(standoff, 'pause') : 0),
    dread: presentDread(telling),
    foe,
    choices: standoff ? fightChoices(standoff, rules) : peacefulChoices(telling, place),
    map: presenter.map(telling),
    scene: staged(presenter.scene(telling), telling),
    journal: presentJournal(telling, presenter),
    wayOut: presenter.wayOut(telling),
    abandon: abandonMenu(telling),
    cues: presentCues(events),
    hint: null,
  };
}
