import type { Choice } from '../../src-shared/views/parts';
import type { RunView } from '../../src-shared/views/run';
import type { Scene } from '../../src-shared/views/scene';
import { t } from '../../src-shared/words';
import { isPrologue } from '../core/camp';
import { fightOf, skillLimit } from '../core/combatant';
import { type ContentRegistry, originOf, watcherOf } from '../core/content';
import { boundedDread } from '../core/dread';
import { offersOf, type Place, rulesOf, type RunState } from '../core/engine';
import type { GameEvent } from '../core/foundation';
import { monsterArt } from './art';
import { presentAudio } from './audio/run-audio';
import { option } from './choices/button';
import { chainedEventOptions, eventArt } from './choices/event';
import { fightChoices } from './choices/fight';
import { groundChoices } from './choices/item-actions';
import { forgetOptions, pickOptions } from './choices/picks';
import { abandonMenu } from './choices/way-out';
import { presentCues } from './cues';
import { presentDoubts, presentVerdict } from './doors';
import { presentDread } from './dread';
import { presentFightVerdict } from './fight-lies';
import { type Learning, presentFoes } from './foe';
import { presentHero } from './hero';
import { presentJournal } from './journal/journal';
import { presenterOf } from './places';
import type { ViewContext } from './view-context';
import { theName } from './wording';

function peacefulChoices(context: ViewContext, place: Place): Choice[] {
  const { run, content } = context;
  if (run.encounter?.kind === 'event')
    return chainedEventOptions(context, content.get('event', run.encounter.eventId));
  if (run.encounter?.kind === 'pick') return pickOptions(context);
  if (run.encounter?.kind === 'surplus') return forgetOptions(context);
  const { ground } = rulesOf(place).surroundings(context);
  return [
    ...presenterOf(place).choices(context),
    ...groundChoices(context, ground),
    ...watcherChoices(context),
  ];
}

function watcherChoices({ run, content }: ViewContext): Choice[] {
  if (offersOf({ run, content }, 'faceWatcher').length === 0) return [];
  const watcher = content.get('monster', watcherOf(originOf(run, content), content));
  const detail = t('Drive it off, and Dread falls to {dread}', {
    dread: boundedDread({ run, content }, content.tuning.dread.watcher.dreadAfter),
  });
  const face = {
    id: 'faceWatcher',
    label: t('Face {foe}', { foe: theName(watcher.name) }),
    detail,
    art: monsterArt(watcher),
  };
  return [option({ ...face, tone: 'dread', warning: t('It cannot be fled.') }, { type: 'faceWatcher' })];
}

/** A choice that holds the hero takes the stage from whatever the place holds. */
function staged(scene: Scene, { run, content }: ViewContext): Scene {
  if (run.encounter?.kind === 'pick')
    return { ...scene, title: t('What the fight taught you'), prose: t('Take one. It lasts the run.') };
  if (run.encounter?.kind === 'surplus') {
    const prose = t(
      'You can hold {most, plural, one {# skill} other {# skills}}. Give one up for this run.',
      { most: skillLimit({ run, content }) },
    );
    return { ...scene, title: t('One skill too many'), prose };
  }
  if (run.encounter?.kind !== 'event') return scene;
  const event = content.get('event', run.encounter.eventId);
  const focus = {
    figureId: event.figure ?? null,
    art: eventArt(event),
    tone: 'mystery',
    label: event.name,
    spent: false,
  } as const;
  return { ...scene, title: event.name, prose: event.description, focus };
}

/** The one way from a run's true state to what the renderer gets. `events` are those of the last command. */
export function presentRun(
  run: RunState,
  events: readonly GameEvent[],
  content: ContentRegistry,
  isLearnt?: Learning,
): RunView {
  const { place } = run;
  if (!place) throw new Error('A run that has ended has only its end to show');
  const context = { run, content };
  const presenter = presenterOf(place);
  const stage = {
    foes: presentFoes(context, isLearnt),
    fightVerdict: presentFightVerdict(context, events),
    choices: fightOf(run) ? fightChoices(context) : peacefulChoices(context, place),
    scene: staged(presenter.scene(context), context),
  };
  return {
    kind: 'run',
    title: originOf(run, content).name,
    subtitle: presenter.subtitle(context),
    floor: run.floor,
    practiceSeed: run.practice ? run.seed : null,
    hero: presentHero(context),
    dread: presentDread(context, presenter),
    ...stage,
    doubts: presentDoubts(context, presenter.doors),
    verdict: presentVerdict(context, presenter.doors, events),
    tally: presenter.tally?.(context) ?? [],
    map: presenter.map(context),
    journal: presentJournal(context, presenter),
    wayOut: presenter.wayOut(context),
    contracts: [],
    salvage: null,
    abandon: abandonMenu(context),
    cues: presentCues(events),
    audio: presentAudio(stage, events, presenter.themeId(context), content),
    hint: null,
    lesson: presenter.lesson?.(context) ?? null,
    isPrologue: isPrologue(run.dungeonId, content),
  };
}
