import type { ContentRegistry } from '../content/registry';
import { createEventBus, createRNG, type DrainableBus, type EventDraft, type SeededRNG } from '../foundation';
import type { PlaceActions, PlaceRules, Step, Surroundings } from './place-rules';
import type { RunState } from './state';

/** Each step has a bus of its own, so nothing outlives it but the state that it returns. */
export class OpenStep implements Step {
  run: RunState;
  readonly content: ContentRegistry;
  readonly bus: DrainableBus<RunState>;
  readonly rules: PlaceRules;
  readonly place: PlaceActions;
  private root: SeededRNG | undefined;

  constructor(run: RunState, rules: PlaceRules, content: ContentRegistry) {
    this.run = run;
    this.content = content;
    this.bus = createEventBus(() => run.steps);
    this.rules = rules;
    this.place = rules.open(this);
  }

  emit(event: EventDraft): void {
    this.bus.emit(event);
    this.run = this.bus.drain(this.run);
  }

  stream(label: string): SeededRNG {
    this.root ??= createRNG(this.run.seed);
    return this.root.stream(label);
  }

  surroundings(): Surroundings {
    return this.rules.surroundings(this.run, this.content);
  }
}
