import type { StoryView } from '../../../src-shared/views/story';
import { t } from '../../../src-shared/words';
import {
  campaignOf,
  currentLine,
  findDestination,
  goalsMet,
  hasReachedEnding,
  isEndingDue,
  isOpen,
  type News,
  nextGoal,
  openingOf,
  peopleAtFire,
  type Profile,
} from '../../core/camp';
import type { ContentRegistry } from '../../core/content';
import { presentArt } from '../art';
import { theName } from '../wording';
import { describeLock } from './deeds';
import { presentEnding } from './ending';
import { presentPeople } from './people';

function whatNext(profile: Profile, content: ContentRegistry): string | null {
  if (isEndingDue(profile, content)) return t('The ending is waiting to be told.');
  const goal = nextGoal(profile, content);
  if (!goal) return campaignOf(content)?.afterwards || null;
  const place = findDestination(content, goal.dungeon);
  if (!place || isOpen(place, profile)) return goal.next;
  const lock = describeLock(place, profile, content);
  return goal.whileLocked ?? t('To open {place}: {lock}', { place: theName(place.name), lock });
}

export function presentStory(profile: Profile, hasPractised: boolean, content: ContentRegistry): StoryView {
  const campaign = campaignOf(content);
  const line = currentLine(profile, content);
  const relics = goalsMet(profile, content).flatMap(({ id, relic }) =>
    relic ? { ...relic, id, art: presentArt(relic.art, 'gem-pendant') } : [],
  );
  return {
    next: whatNext(profile, content),
    nextPlace: nextGoal(profile, content)?.dungeon ?? null,
    omen: hasReachedEnding(profile, content) ? null : (campaign?.omen ?? null),
    people: presentPeople(peopleAtFire(profile, content)),
    speech: line ? { speakerId: line.speaker, text: line.text } : null,
    relics,
    relicsLeft: (campaign?.goals.filter(({ relic }) => relic).length ?? 0) - relics.length,
    ending: presentEnding(profile, content),
    ...openingOf(profile, hasPractised, content),
  };
}

/** What a run brought home, and who came to the fire while it lasted. */
export function tellStoryNews({ goals = [], arrived = [] }: News, content: ContentRegistry): string[] {
  const met = campaignOf(content)?.goals.filter(({ id }) => goals.includes(id)) ?? [];
  const relics = met.flatMap(({ relic }) => relic ?? []);
  const people = arrived.flatMap((id) => content.find('person', id) ?? []);
  return [
    ...relics.map(({ name, description }) =>
      t('You bring home {thing}. {description}', { thing: theName(name), description }),
    ),
    ...people.map(({ name }) => t('{person} has come to the fire.', { person: name })),
  ];
}
