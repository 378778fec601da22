import type { ContentRegistry, Effect, EventChoice, EventTemplate } from '../content';

/** The ways in which an event can go. Each lists the events that then follow, and an empty one ends the chain. */
type Branches = readonly (readonly EventTemplate[])[];

/** The choices that lead on from an event, of which the hero takes the best. */
export type ChoicesOf = (event: EventTemplate) => readonly EventChoice[];

function eventsCalledBy(effects: readonly Effect[], content: ContentRegistry): EventTemplate[] {
  const sure = (list: readonly Effect[]): Effect[] =>
    list.filter((effect) => (effect.chance ?? 1) === 1 && effect.if === undefined);
  const withBlessings = (effect: Effect): Effect[] =>
    effect.type === 'blessing' ? sure(content.get('blessing', effect.blessing).effects) : [effect];
  const withMoves = (effect: Effect): Effect[] =>
    effect.type === 'fight'
      ? content.get('monster', effect.monster).moves.flatMap((move) => sure(move.effects))
      : [effect];
  return sure(effects)
    .flatMap(withBlessings)
    .flatMap(withMoves)
    .flatMap((effect) => (effect.type === 'event' ? [content.get('event', effect.event)] : []));
}

function branchesOf({ effects, outcomes }: EventChoice, content: ContentRegistry): Branches {
  const always = eventsCalledBy(effects, content);
  const weighted = outcomes.filter(({ weight }) => weight > 0);
  const possible = weighted.length > 0 ? weighted : outcomes;
  if (possible.length === 0) return [always];
  return possible.map((outcome) => [...always, ...eventsCalledBy(outcome.effects, content)]);
}

/** The events that these lead to and that no choosing gets out of, each with those of them that it goes on to. */
export function endlessEvents(
  starts: readonly EventTemplate[],
  choicesOf: ChoicesOf,
  content: ContentRegistry,
): Map<EventTemplate, EventTemplate[]> {
  const reached = new Set(starts);
  const ending = new Set<EventTemplate>();
  const following = new Map<EventTemplate, EventTemplate[]>();
  const callers = new Map<EventTemplate, { event: EventTemplate; awaited: Set<EventTemplate> }[]>();

  for (const event of reached) {
    const branches = choicesOf(event).flatMap((choice) => branchesOf(choice, content));
    following.set(event, branches.flat());
    if (branches.length === 0 || branches.some(({ length }) => length === 0)) ending.add(event);
    for (const awaited of ending.has(event) ? [] : branches.map((branch) => new Set(branch))) {
      for (const next of awaited) {
        reached.add(next);
        if (!callers.has(next)) callers.set(next, []);
        callers.get(next)?.push({ event, awaited });
      }
    }
  }

  // An event ends once every event of one of its branches does.
  for (const ended of ending) {
    for (const { event, awaited } of callers.get(ended) ?? []) {
      awaited.delete(ended);
      if (awaited.size === 0) ending.add(event);
    }
  }

  const isEndless = (event: EventTemplate): boolean => !ending.has(event);
  return new Map(
    [...reached].filter(isEndless).map((event) => [event, following.get(event)?.filter(isEndless) ?? []]),
  );
}

/** Whether an event leads only round to itself. */
export function isInEndlessLoop(
  event: EventTemplate,
  choicesOf: ChoicesOf,
  content: ContentRegistry,
): boolean {
  const endless = endlessEvents([event], choicesOf, content);
  const ahead = new Set(endless.get(event));
  for (const each of ahead) for (const next of endless.get(each) ?? []) ahead.add(next);
  return ahead.has(event);
}
