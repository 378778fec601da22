import { z } from 'zod';
import { msg, phrase } from '../../../src-shared/words/message';
import { HERO, isHeroDead } from '../combatant';
import type { EventChoice, EventTemplate } from '../content';
import type { EffectSource } from '../effects';
import type { CommandRule, PlacedSituation, Step } from '../engine';
import { CAPS, type Immutable, NOT_HERE, refuse } from '../foundation';
import { collect, leaveBehind, lootTableFor, rollHaul } from '../loot';
import { isInEndlessLoop } from './event-loops';
import { checkRequirement } from './requirements';

export const placedEventSchema = z.strictObject({
  type: z.literal('event'),
  eventTemplateId: z.string(),
  completed: z.boolean(),
  choiceMade: z.string().nullable(),
});

export type EventRoomContents = Immutable<z.infer<typeof placedEventSchema>>;

export function eventContents(eventTemplateId: string): EventRoomContents {
  return { type: 'event', eventTemplateId, completed: false, choiceMade: null };
}

/** The event whose choices are on offer: one that an effect led to, or else the one at hand. */
export function eventOnOffer(situation: PlacedSituation): EventTemplate | null {
  const { run, content, rules } = situation;
  if (run.encounter)
    return run.encounter.kind === 'event' ? content.get('event', run.encounter.eventId) : null;
  const feature = rules.featureAtHand(situation)?.feature;
  return feature?.type === 'event' && !feature.completed
    ? content.get('event', feature.eventTemplateId)
    : null;
}

/** Marks the event as answered. Returns what holds it, and the name of its dice. */
function closeEvent(
  step: Step,
  event: EventTemplate,
  choiceMade: string,
): { roomId: string | null; label: string } {
  const atHand = step.run.encounter ? null : step.rules.featureAtHand(step);
  if (atHand?.feature.type === 'event') {
    step.place.saveFeature({ ...atHand.feature, completed: true, choiceMade });
    return { roomId: atHand.id, label: `${step.surroundings().spot}/event` };
  }
  step.update({ encounter: null });
  // An event may lead back to itself, so each coming needs dice of its own.
  return { roomId: null, label: `event/${event.id}/${step.run.steps}` };
}

/** What an event gives is its author's, so a caught lie adds to it what a plain chest holds. */
function payForCatch(step: Step): void {
  step.emit({ type: 'CATCH_PAID', roomType: 'event' });
  const rng = step.stream(`${step.surroundings().spot}/catch`);
  leaveBehind(step, collect(step, rollHaul(step, lootTableFor(step, 'standard'), rng)));
}

function choose(step: Step, event: EventTemplate, choice: EventChoice): void {
  const wasCaught = !step.run.encounter && step.rules.featureAtHand(step)?.wasCaught;
  const { roomId, label } = closeEvent(step, event, choice.id);
  const dice = step.dice(`${label}/${choice.id}`);
  const source: EffectSource = { self: HERO, cause: { kind: 'event', id: event.id }, dice };
  const outcome = choice.outcomes.length > 0 ? dice.weighted(choice.outcomes, ({ weight }) => weight) : null;
  step.emit({ type: 'EVENT_RESOLVED', roomId, eventId: event.id, choiceId: choice.id });
  step.apply(choice.effects, source);
  if (outcome && !isHeroDead(step)) {
    if (outcome.text) step.emit({ type: 'NARRATED', text: outcome.text, entryId: event.id });
    step.apply(outcome.effects, source);
  }
  if (wasCaught && !isHeroDead(step)) payForCatch(step);
}

export const chooseRule: CommandRule<'choose'> = {
  during: ['peace', 'event'],
  candidates: (situation) =>
    eventOnOffer(situation)?.choices.map(({ id }) => ({ type: 'choose', choiceId: id })) ?? [],
  check(situation, { choiceId }) {
    const event = eventOnOffer(situation);
    if (!event) return NOT_HERE;
    const choice = event.choices.find(({ id }) => id === choiceId);
    return choice
      ? checkRequirement(situation, choice.requires)
      : refuse('CHOICE_NOT_FOUND', phrase('{event} offers no such choice.', { event: event.name }));
  },
  perform(step, { choiceId }) {
    const event = eventOnOffer(step);
    const choice = event?.choices.find(({ id }) => id === choiceId);
    if (event && choice) choose(step, event, choice);
  },
};

/** A chained event must be answered, unless the hero can meet none of its choices, or those only lead round to it. */
function canLeaveEvent(situation: PlacedSituation): boolean {
  const event = eventOnOffer(situation);
  if (!event) return false;
  if ((situation.run.eventsInARow ?? 0) > CAPS.eventsInARow) return true;
  const open = event.choices.filter(({ requires }) => checkRequirement(situation, requires) === null);
  // What is open now may be shut by the time that a later event comes, so there only a free choice is sure.
  const sureIn = ({ choices }: EventTemplate): EventChoice[] => {
    const free = choices.filter(({ requires }) => Object.keys(requires).every((part) => part === 'reason'));
    return free.length > 0 ? free : choices;
  };
  return (
    open.length === 0 ||
    isInEndlessLoop(event, (each) => (each === event ? open : sureIn(each)), situation.content)
  );
}

export const leaveEventRule: CommandRule<'leaveEvent'> = {
  during: ['event'],
  candidates: (situation) => (canLeaveEvent(situation) ? [{ type: 'leaveEvent' }] : []),
  check: (situation) =>
    canLeaveEvent(situation) ? null : refuse('EVENT_IN_PROGRESS', msg('You must choose first.')),
  perform: (step) => step.update({ encounter: null }),
};
