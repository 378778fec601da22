import { LAST_ANSWERS, type LastAnswer } from '../../../src-shared/vocabulary';
import type { EndingView, PageView, PersonView } from '../../../src-shared/views/story';
import { msg, t } from '../../../src-shared/words';
import { campaignOf, chosenHero, endingSeen, isEndingDue, peopleAtFire, type Profile } from '../../core/camp';
import type { ContentRegistry, EndingTemplate, PageTemplate, Templates } from '../../core/content';
import { emblem, heroArt, presentArt } from '../art';
import { presentMusic } from '../audio/music';
import { figures } from './figures';
import { campOption } from './option';
import { presentPeople } from './people';

type LastCall = NonNullable<EndingTemplate['lastCall']>;

const ANSWER_FACES = {
  called: { emblem: 'all-seeing-eye', tone: 'dread' },
  spared: { emblem: 'campfire', tone: 'shelter' },
} as const;

const FATES = { called: msg('You called it.'), spared: msg('You saw it, and let it stand.') };

function presentPage({ title, text, scene, backdrop, figure }: PageTemplate, people: PersonView[]): PageView {
  return {
    title,
    text,
    flaws: [],
    figures: [],
    scene,
    backdropId: backdrop ?? null,
    portrait: figure === undefined ? null : { of: figure, art: emblem('puppet') },
    people: scene === 'camp' ? people : [],
    breaks: null,
    choices: [],
  };
}

function questionPage(call: LastCall, people: PersonView[]): PageView {
  const choices = LAST_ANSWERS.map((answer) => {
    const { label, detail, art } = call[answer];
    const { emblem: usual, tone } = ANSWER_FACES[answer];
    const face = { label, detail, art: presentArt(art, usual), tone };
    return { ...campOption(face, { type: 'endCampaign', answer }), id: `endCampaign/${answer}` };
  });
  return { ...presentPage(call.question, people), choices };
}

function answerPages(call: LastCall, answer: LastAnswer, people: PersonView[]): PageView[] {
  return call[answer].pages.map((page, index, pages) => ({
    ...presentPage(page, people),
    breaks: answer === 'called' && index === pages.length - 1 ? call.person : null,
  }));
}

function reckoningPage(
  { reckoning }: EndingTemplate,
  answer: LastAnswer | undefined,
  profile: Profile,
  people: PersonView[],
): PageView[] {
  if (!reckoning) return [];
  const { totals, liesCaught = 0 } = profile;
  const text = [reckoning.text, ...(answer ? [t(FATES[answer])] : [])];
  return [
    {
      ...presentPage({ title: t('The reckoning'), text, scene: 'camp' }, people),
      flaws: reckoning.flaws,
      figures: figures(
        [t('Runs'), totals.runs],
        [t('Deaths'), totals.deaths],
        [t('Lies caught'), liesCaught],
      ),
    },
  ];
}

function lastPage(hero: Templates['hero']): PageView[] {
  if (!hero.lastPage?.length) return [];
  const page = presentPage({ title: hero.name, text: hero.lastPage, scene: 'dawn' }, []);
  return [{ ...page, portrait: { of: hero.id, art: heroArt(hero) } }];
}

/** Null until it is earned. One that has been seen stays, though a pack adds a goal afterwards. */
export function presentEnding(profile: Profile, content: ContentRegistry): EndingView | null {
  const campaign = campaignOf(content);
  const [seen, isDue] = [endingSeen(profile, content), isEndingDue(profile, content)];
  if (!campaign?.ending || !(seen ?? isDue)) return null;

  const { ending } = campaign;
  const { lastCall } = ending;
  // The pages tell of that night, when nobody had been called away.
  const people = presentPeople(peopleAtFire({ ...profile, story: undefined }, content));
  const afterCall = [
    ...(lastCall && seen?.answer ? answerPages(lastCall, seen.answer, people) : []),
    ...reckoningPage(ending, seen?.answer, profile, presentPeople(peopleAtFire(profile, content))),
    ...lastPage(chosenHero(profile, content)),
  ];
  return {
    title: campaign.name,
    isDue,
    music: presentMusic(ending.music),
    credits: ending.credits ?? [],
    pages: [
      ...ending.pages.map((page) => presentPage(page, people)),
      ...(lastCall && isDue ? [questionPage(lastCall, people)] : afterCall),
    ],
  };
}
