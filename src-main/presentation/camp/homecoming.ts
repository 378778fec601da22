import type { Option } from '../../../src-shared/views/parts';
import type { RunEndView } from '../../../src-shared/views/run-end';
import {
  depart,
  findDestination,
  type Installed,
  type News,
  type Profile,
  type RunRecord,
} from '../../core/camp';
import type { ContentRegistry } from '../../core/content';
import { emblem } from '../art';
import { campOption } from './option';
import { describeStakes } from './stash';

const TO_CAMP = campOption(
  { label: 'Return to camp', detail: 'The fire is still lit', art: emblem('campfire'), tone: 'shelter' },
  { type: 'returnToCamp' },
);

export const PLAYTEST_CHOICES: Option[] = [
  campOption(
    { label: 'Back to the Studio', detail: 'Your own game is as you left it', art: emblem('quill-ink') },
    { type: 'endPlaytest' },
  ),
  campOption(
    { label: 'Play it again', detail: 'From the same room', art: emblem('return-arrow') },
    { type: 'runAgain' },
  ),
];

function tellNews({ opened, achievements, learned, bestScore }: News, content: ContentRegistry): string[] {
  const places = opened.flatMap((id) => findDestination(content, id) ?? []);
  const honours = achievements.flatMap((id) => content.find('achievement', id) ?? []);
  const beasts = learned.flatMap((id) => content.find('monster', id)?.name ?? []);
  return [
    ...places.map(({ name }) => `${name} is open to you.`),
    ...honours.map(({ name, description }) => `Achievement: ${name}. ${description}`),
    ...(bestScore ? ['Your best score here yet.'] : []),
    ...(beasts.length > 0 ? [`New in the bestiary: ${beasts.join(', ')}.`] : []),
  ];
}

function againOption(
  { dungeonId, seed, practice, inWilds }: RunRecord,
  profile: Profile,
  { registry, currentId }: Installed,
): Option {
  const face = practice
    ? { detail: 'The same seed, as practice' }
    : {
        detail: inWilds ? 'The land is as you left it' : 'The same place, on a new seed',
        warning: describeStakes(profile, registry),
      };
  const departure = depart(profile, { dungeonId: currentId(dungeonId), seed, practice }, registry);
  return campOption(
    { ...face, label: 'Go again', art: emblem('torch'), tone: 'treasure' },
    { type: 'runAgain' },
    departure,
  );
}

/** The camp's part of a run's last screen. */
export function presentHomecoming(
  { record, news }: { readonly record: RunRecord; readonly news: News },
  profile: Profile,
  installed: Installed,
): Pick<RunEndView, 'news' | 'choices'> {
  return {
    news: tellNews(news, installed.registry),
    choices: [TO_CAMP, againOption(record, profile, installed)],
  };
}
