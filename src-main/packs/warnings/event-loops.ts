import type { ContentRegistry, EventTemplate } from '../../core/content';
import { endlessEvents } from '../../core/features';
import type { EntryWarning } from './warning';

const MOST_NAMED = 10;

/** Each loop of events that no choice gets out of, once. */
export function endlessLoops(registry: ContentRegistry): EntryWarning[] {
  const endless = endlessEvents(registry.withDisabled('event'), ({ choices }) => choices, registry);
  const seen = new Set<EventTemplate>();

  return [...endless.keys()].flatMap((start): EntryWarning[] => {
    const trail: EventTemplate[] = [];
    let event: EventTemplate | undefined = start;
    for (; event && !seen.has(event); event = endless.get(event)?.[0]) {
      seen.add(event);
      trail.push(event);
    }
    // A trail that runs into an earlier one leads to a loop that is already named.
    if (!event || !trail.includes(event)) return [];

    const ids = trail.slice(trail.indexOf(event)).map(({ id }) => id);
    const named = [...ids.slice(0, MOST_NAMED), ...(ids.length > MOST_NAMED ? ['...'] : []), event.id];
    const message = `No choice gets out of this loop of events: ${named.join(' -> ')}. Add one that leads to no event.`;
    return [{ entryId: event.id, code: 'cycle', message, path: ['id'] }];
  });
}
