import type { Who } from '../combatant';
import type { ContentRegistry, Effect, Moment } from '../content';
import {
  type Answer,
  applyEffects,
  EffectChain,
  type EffectSource,
  fireTriggers,
  type Occasion,
} from '../effects';
import { createEventBus, type Dice, type DrainableBus, type EventDraft, type SeededRNG } from '../foundation';
import type { PlacedSituation } from './command-rule';
import type { Luck } from './luck';
import type { PlaceActions, PlaceRules, Surroundings } from './place-rules';
import type { RunState } from './state';

/**
 * One command being carried out. Rules replace `run` as they go, and never change a state in place. Each step has a bus
 * of its own, so nothing outlives it but the state that it returns.
 */
export class Step implements PlacedSituation {
  run: RunState;
  /** The least health that the hero has had so far. */
  lowestHealth: number;
  /** The run just before a fight was cleared away, if one has been. */
  endOfFight: RunState | undefined;
  /** Once a formula has read what loot may have changed, no forecast can be sure of the rest. */
  loot: 'none' | 'rolled' | 'read' = 'none';
  readonly content: ContentRegistry;
  readonly rules: PlaceRules;
  readonly luck: Luck;
  readonly bus: DrainableBus<RunState>;
  readonly place: PlaceActions;
  readonly chain = new EffectChain(() => this.emit({ type: 'CHAIN_STOPPED' }));

  constructor({ run, content, rules }: PlacedSituation, luck: Luck) {
    this.run = run;
    this.lowestHealth = run.hero.health;
    this.content = content;
    this.rules = rules;
    this.luck = luck;
    this.bus = createEventBus(() => run.steps);
    this.place = rules.open(this);
  }

  update(change: Partial<RunState>): void {
    if (change.encounter === null && this.run.encounter?.kind === 'fight') this.endOfFight ??= this.run;
    this.run = { ...this.run, ...change };
    this.lowestHealth = Math.min(this.lowestHealth, this.run.hero.health);
  }

  /** Emits an event, and applies what its subscribers make of it. */
  emit(event: EventDraft): void {
    this.bus.emit(event);
    this.run = this.bus.drain(this.run);
  }

  /** Effects call on most rules, and most rules fire triggers. These two methods close that loop without an import. */
  fire(moment: Moment, owner: Who, occasion: Occasion = {}): Answer {
    return fireTriggers(this, moment, owner, occasion);
  }

  apply(effects: readonly Effect[], source: EffectSource): void {
    applyEffects(this, effects, source);
  }

  noteLootRolled(): void {
    if (this.loot === 'none') this.loot = 'rolled';
  }

  noteBelongingsRead(): void {
    if (this.loot === 'rolled') this.loot = 'read';
  }

  stream(label: string): SeededRNG {
    return this.luck.stream(label);
  }

  /** The hero's dice for one purpose, outside a fight's turns. */
  dice(label: string): Dice {
    return this.luck.dice(label, 'hero');
  }

  surroundings(): Surroundings {
    return this.rules.surroundings(this);
  }
}
