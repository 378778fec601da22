import type { Option } from '../../../src-shared/views/parts';
import type { RunEndView } from '../../../src-shared/views/run-end';
import { commaList, t } from '../../../src-shared/words';
import {
  depart,
  findDestination,
  type Installed,
  isEndingDue,
  isSurvival,
  type News,
  openParts,
  type Profile,
  type RunRecord,
} from '../../core/camp';
import type { ContentRegistry } from '../../core/content';
import { emblem } from '../art';
import { warnings } from '../wording';
import { tellOfEarnings } from './earnings';
import { campOption } from './option';
import { describeShadeIn, describeWagerAt } from './stakes';
import { describeStakes } from './stash';
import { tellStoryNews } from './story';

function toCampOption(): Option {
  return campOption(
    {
      label: t('Return to camp'),
      detail: t('The fire is still lit'),
      art: emblem('campfire'),
      tone: 'shelter',
    },
    { type: 'returnToCamp' },
  );
}

function toEndingOption(): Option {
  return campOption(
    { label: t('Finish it'), detail: t('The ending'), art: emblem('scroll-unfurled'), tone: 'treasure' },
    { type: 'returnToCamp' },
  );
}

export function playtestChoices(): Option[] {
  return [
    campOption(
      {
        label: t('Back to the Studio'),
        detail: t('Your own game is as you left it'),
        art: emblem('quill-ink'),
      },
      { type: 'endPlaytest' },
    ),
    campOption(
      { label: t('Play it again'), detail: t('From the same room'), art: emblem('return-arrow') },
      { type: 'runAgain' },
    ),
  ];
}

function tellNews({ opened, achievements, learned, bestScore }: News, content: ContentRegistry): string[] {
  const places = opened.flatMap((id) => findDestination(content, id) ?? []);
  const heroes = opened.flatMap((id) => content.find('hero', id) ?? []);
  const honours = achievements.flatMap((id) => content.find('achievement', id) ?? []);
  const beasts = learned.flatMap((id) => content.find('monster', id)?.name ?? []);
  return [
    ...places.map(({ name }) => t('{place} is open to you.', { place: name })),
    ...heroes.map(({ name }) => t('{hero} has come to the fire, and can be chosen in camp.', { hero: name })),
    ...honours.map(({ name, description }) => t('Achievement: {name}. {description}', { name, description })),
    ...(bestScore ? [t('Your best score here yet.')] : []),
    ...(beasts.length > 0 ? [t('New in the bestiary: {monsters}.', { monsters: commaList(beasts) })] : []),
  ];
}

function tellOfStakes(record: RunRecord, { depth }: News, profile: Profile, installed: Installed): string[] {
  const { registry, currentId } = installed;
  const hasDied = !record.practice && !isSurvival(record.outcome);
  return [
    record.shade === 'lost' && t('What your last death left here is gone for good.'),
    hasDied && describeShadeIn(currentId(record.dungeonId), profile, registry),
    depth !== undefined && t('Depth {depth} is open here, with a new rule and better loot.', { depth }),
  ].filter((line) => typeof line === 'string');
}

function againOption(
  { dungeonId, seed, practice, inWilds, depth }: RunRecord,
  profile: Profile,
  { registry, currentId }: Installed,
): Option {
  const place = { dungeonId: currentId(dungeonId), depth };
  const departure = depart(profile, { ...place, seed, practice }, registry);
  const wager = departure.success ? describeWagerAt(place, profile, registry) : null;
  const face = practice
    ? { detail: t('The same seed, as practice') }
    : {
        detail: inWilds ? t('The land is as you left it') : t('The same place, on a new seed'),
        warning: warnings(describeStakes(profile, registry), wager),
      };
  return campOption(
    { ...face, label: t('Go again'), art: emblem('torch'), tone: 'treasure' },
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
  const { registry } = installed;
  const endsStory = Boolean(news.goals?.length) && isEndingDue(profile, registry);
  const learned = openParts(profile, registry).includes('bestiary') ? news.learned : [];
  return {
    news: [
      ...tellStoryNews(news, registry),
      ...tellOfEarnings({ record, news }, profile, registry),
      ...tellOfStakes(record, news, profile, installed),
      ...tellNews({ ...news, learned }, registry),
    ],
    choices: endsStory ? [toEndingOption()] : [toCampOption(), againOption(record, profile, installed)],
  };
}
