import { fightOf } from '../../src-main/core/combatant';
import type { ContentRegistry } from '../../src-main/core/content';
import { offersOf, type RunSetup, type RunState, startRun, step } from '../../src-main/core/engine';
import type { GameEvent, SeededRNG } from '../../src-main/core/foundation';
import { presentRun, presentRunEnd } from '../../src-main/presentation';
import type { RunCommand } from '../../src-shared/commands/run';
import { sentences, withFigures } from '../../src-main/presentation/wording';
import type { Choice, Option } from '../../src-shared/views/parts';
import type { RunView } from '../../src-shared/views/run';

export function optionsOf(choices: readonly Choice[]): Option[] {
  return choices.flatMap((choice) => {
    if (!('menu' in choice)) return choice.aims ?? [choice];
    return choice.unavailable === null ? choice.menu.options : [];
  });
}

/** Every button of a view but the one that abandons the run, whether or not it can be pressed. */
export function buttonsOf({ choices, hero }: RunView): Option[] {
  const items = [...hero.bag, ...Object.values(hero.equipment)];
  return [...optionsOf(choices), ...items.flatMap((item) => item?.actions ?? [])];
}

/** A run played through the real `step` and the real view, so that a test reads like play. */
export class Play {
  run: RunState;
  events: readonly GameEvent[];
  readonly content: ContentRegistry;
  #shown?: { run: RunState; events: readonly GameEvent[]; view: RunView };

  constructor(content: ContentRegistry, setup: Partial<RunSetup> & { dungeonId: string }) {
    this.content = content;
    const start = startRun({ seed: 'test', practice: false, loadout: [], ...setup }, content);
    this.run = start.run;
    this.events = start.events;
  }

  get view() {
    const { run, events } = this;
    if (this.#shown?.run !== run || this.#shown.events !== events)
      this.#shown = { run, events, view: presentRun(run, events, this.content) };
    return this.#shown.view;
  }

  get fight() {
    return fightOf(this.run);
  }

  /** The leader, as it truly is. */
  get foe() {
    return this.fight?.foes[0];
  }

  /** A false intent or a phantom is on show, so the buttons' figures are Dread's. */
  get isLiedTo() {
    return this.fight?.foes.some(({ told, phantom, gone }) => !gone && (told?.claim ?? phantom)) ?? false;
  }

  get journal() {
    return this.view.journal.map(({ text }) => text);
  }

  do(command: RunCommand) {
    const outcome = step(this.run, command, this.content);
    if (!outcome.success) throw new Error(`${JSON.stringify(command)} was refused: ${outcome.error.code}`);
    this.run = outcome.value.run;
    this.events = outcome.value.events;
    return this;
  }

  /** The code with which a command is refused, or null. Nothing is done either way. */
  refusalOf(command: RunCommand) {
    const outcome = step(this.run, command, this.content);
    return outcome.success ? null : outcome.error.code;
  }

  /** The first button whose id or label begins so. */
  button(name: string) {
    const buttons = buttonsOf(this.view);
    const found = buttons.find(
      ({ id, label }) => id.startsWith(name) || id === `base:${name}` || label.startsWith(name),
    );
    if (!found) throw new Error(`No button "${name}" among ${buttons.map(({ id }) => id).join(', ')}`);
    return found;
  }

  /** All that a button says of what it does: its words, then its figures. */
  says(name: string) {
    const { detail, workings, figures } = this.button(name);
    return withFigures(sentences(detail, workings), figures);
  }

  press(...names: string[]) {
    for (const name of names) this.do(this.button(name).command as RunCommand);
    return this;
  }

  /** Sets the hero's numbers, or the Dread, for a scenario that would take long to reach. */
  with({ dread, ...hero }: Partial<RunState['hero']> & { dread?: number }) {
    const level = dread ?? this.run.dread.level;
    this.run = { ...this.run, hero: { ...this.run.hero, ...hero }, dread: { ...this.run.dread, level } };
    return this;
  }

  /** Abandons the run, and gives its end screen. */
  giveUp() {
    return presentRunEnd(this.do({ type: 'abandon' }).run, this.content);
  }

  /** Takes the first door. Like the two below, it makes no view, which would forecast every button. */
  walkOn() {
    return this.do(offersOf(this, 'move')[0].command);
  }

  strikeOrGuard() {
    const legal = offersOf(this, 'skill').flatMap(({ command, refusal }) => (refusal ? [] : [command]));
    const [command] = ['base:strike', 'base:guard'].flatMap((id) =>
      legal.filter(({ skillId }) => skillId === id),
    );
    return this.do(command);
  }

  strikeUntilOver() {
    while (this.fight) this.strikeOrGuard();
    return this;
  }

  /** Presses any button that can be pressed, mostly among the numbered choices. */
  pressAny(rng: SeededRNG) {
    const { view } = this;
    const buttons = rng.chance(0.9) ? optionsOf(view.choices) : buttonsOf(view);
    return this.do(rng.pick(buttons.filter(({ unavailable }) => unavailable === null)).command as RunCommand);
  }
}
