import type { ContentRegistry } from '../content/registry';
import type { Requirement } from '../content/schemas/effect';
import type { EventChoice, EventTemplate } from '../content/schemas/event';
import { type ChoicesOf, isInEndlessLoop, type RequirementPart, unmetPart } from '../encounters';
import type { Cause, SeededRNG } from '../foundation';
import { applyEffects } from './effects';
import type { Step } from './place-rules';
import { refuse, type Verdict } from './refusal';
import type { RunState } from './state';
import { updateRun } from './update';
import { isHeroDead } from './vitals';

export function checkRequirement(run: RunState, requirement: Requirement, content: ContentRegistry): Verdict {
  const part = unmetPart(requirement, run);
  if (!part) return null;
  const { gold = 0, health = 0, item, minDread = 0, maxDread = 0 } = requirement;
  const messages: Record<RequirementPart, string> = {
    gold: `Needs ${gold} gold.`,
    health: `Needs ${health} health.`,
    item: `Needs: ${item ? content.get('item', item).name : ''}.`,
    flag: 'Something else must happen first.',
    notFlag: 'The time for that has passed.',
    minDread: `Needs ${minDread} Dread or more.`,
    maxDread: `Needs ${maxDread} Dread or less.`,
  };
  return refuse('REQUIREMENT_NOT_MET', requirement.reason ?? messages[part]);
}

interface Occasion {
  readonly event: EventTemplate;
  /** The room that holds the event, or null for one that an effect led to. */
  readonly roomId: string | null;
  readonly rng: SeededRNG;
}

export function resolveEvent(step: Step, { event, roomId, rng }: Occasion, choiceId: string): Verdict {
  const choice = event.choices.find(({ id }) => id === choiceId);
  if (!choice) return refuse('CHOICE_NOT_FOUND', `${event.name} offers no such choice.`);
  const refusal = checkRequirement(step.run, choice.requires, step.content);
  if (refusal) return refusal;

  const cause: Cause = { kind: 'event', id: event.id };
  const rolls = rng.stream(choice.id);
  const outcome = choice.outcomes.length > 0 ? rolls.weighted(choice.outcomes, ({ weight }) => weight) : null;
  step.emit({ type: 'EVENT_RESOLVED', roomId, eventId: event.id, choiceId });
  applyEffects(step, choice.effects, cause, rolls);
  if (outcome && !isHeroDead(step)) {
    if (outcome.text) step.emit({ type: 'NARRATED', text: outcome.text });
    applyEffects(step, outcome.effects, cause, rolls);
  }
  return null;
}

export function resolveChainedEvent(step: Step, eventId: string, choiceId: string): Verdict {
  // An event may lead back to itself, so each coming needs a stream of its own.
  const rng = step.stream(`event/${eventId}/${step.run.steps}`);
  updateRun(step, { encounter: null });
  return resolveEvent(step, { event: step.content.get('event', eventId), roomId: null, rng }, choiceId);
}

/** A chained event must be answered, unless the hero can meet none of its choices, or those only lead round to it. */
export function canLeaveEvent(run: RunState, event: EventTemplate, content: ContentRegistry): boolean {
  const openIn = ({ choices }: EventTemplate): EventChoice[] =>
    choices.filter((choice) => unmetPart(choice.requires, run) === null);
  // What is open now may be shut by the time that a later event comes, so there only a free choice is sure.
  const sureIn = ({ choices }: EventTemplate): EventChoice[] => {
    const free = choices.filter(({ requires }) => Object.keys(requires).every((part) => part === 'reason'));
    return free.length > 0 ? free : choices;
  };
  const choicesOf: ChoicesOf = (each) => (each === event ? openIn(each) : sureIn(each));
  return openIn(event).length === 0 || isInEndlessLoop(event, choicesOf, content);
}

export function leaveEvent(step: Step): Verdict {
  const { encounter } = step.run;
  if (encounter?.kind !== 'event') return refuse('NOT_HERE', 'There is nothing here to leave.');
  if (!canLeaveEvent(step.run, step.content.get('event', encounter.eventId), step.content)) {
    return refuse('EVENT_IN_PROGRESS', 'You must choose first.');
  }
  updateRun(step, { encounter: null });
  return null;
}
