import { basename } from 'node:path';
import type { SaveAnswer } from '../../../src-shared/commands/saves';
import type { Question } from '../../../src-shared/views/game';
import type { Choice, Option } from '../../../src-shared/views/parts';
import { commaList, currentLanguage, msg, t } from '../../../src-shared/words';
import { emblem } from '../../presentation/art';
import { type Face, menuChoice, option } from '../../presentation/choices/button';
import { followedBy } from '../../presentation/wording';
import { type Candidate, describeFailure, type SaveDoubt } from '../../saves';
import type { WaitingRun } from './state';

type PlainAnswer = Exclude<SaveAnswer['answer'], 'chooseSave'>;

const WAIT = msg(
  'If a cloud service carries your saves, it may not have finished. The game looks again every few seconds.',
);

function lookAgain(): Option {
  return option(
    {
      id: 'lookAgain',
      label: t('Look again'),
      detail: t('Nothing is changed'),
      art: emblem('all-seeing-eye'),
    },
    { type: 'answer', answer: 'lookAgain' },
  );
}

/** It asks a second time, since going on without a file cannot be taken back with one press. */
function goingWithout(answer: PlainAnswer, words: Pick<Face, 'label' | 'detail'>, upshot: string): Choice {
  const face: Face = { ...words, id: answer, art: emblem('footsteps'), tone: 'danger' };
  const options = [option(face, { type: 'answer', answer })];
  return menuChoice(face, { title: t('{action}?', { action: words.label }), lines: [upshot], options });
}

function chooseSaveOption({ game, path, savedAt }: Candidate, index: number): Option {
  const { profile, expedition } = game;
  const time = savedAt === null ? null : new Date(savedAt);
  const facts = [
    t('{gold} gold', { gold: profile.gold }),
    t('{runs, plural, one {# run} other {# runs}}', { runs: profile.totals.runs }),
    expedition && !expedition.result ? t('a run under way') : t('in camp'),
    path === null ? t('the game open here') : basename(path),
  ];
  const when = time?.toLocaleString(currentLanguage().locale, { dateStyle: 'medium', timeStyle: 'medium' });
  return option(
    {
      id: `chooseSave/${index}`,
      label: when === undefined ? t('Saved by an earlier version') : t('Saved {when}', { when }),
      detail: facts.join(' · '),
      art: emblem('campfire'),
      tone: 'shelter',
    },
    { type: 'answer', answer: 'chooseSave', index },
  );
}

function aboutSaves(doubt: SaveDoubt): Question {
  switch (doubt.kind) {
    case 'savesDiffer':
      return {
        title: t('Your saves differ'),
        lines: [
          t('This happens when you play on two machines, or when a cloud service brings a file late.'),
          t('Choose the one to go on with. What you do not choose is kept, in the folder set-aside.'),
        ],
        choices: doubt.candidates.map(chooseSaveOption),
      };
    case 'gameMissing':
      return {
        title: t('Your saved game is missing'),
        lines: [
          t('The history holds {runs, plural, one {# run} other {# runs}}, but there is no {file}.', {
            runs: doubt.runs,
            file: doubt.path,
          }),
          t(WAIT),
        ],
        choices: [
          lookAgain(),
          goingWithout(
            'startNewCamp',
            { label: t('Start a new camp'), detail: t('The history is kept') },
            t('You begin with an empty stash. If the old save turns up, you will be asked which to keep.'),
          ),
        ],
      };
    case 'historyMissing':
      return {
        title: t('Your history is missing'),
        lines: [
          t('Your camp has seen {runs, plural, one {# run} other {# runs}}, but there is no {file}.', {
            runs: doubt.runs,
            file: doubt.path,
          }),
          t(WAIT),
        ],
        choices: [
          lookAgain(),
          goingWithout(
            'startNewHistory',
            { label: t('Go on without it'), detail: t('Your camp is as it was') },
            t('A new history begins. If the old one turns up, the two are joined.'),
          ),
        ],
      };
  }
}

function aboutContent({ expedition, failure }: WaitingRun): Question {
  const { brought, recording } = expedition;
  const packs = commaList(recording.packs.map(({ id, version }) => `${id} ${version}`));
  const remedy =
    failure.kind === 'newer'
      ? [t('Update the game to go on with it.')]
      : [t(WAIT), t('The run also goes on if the packs are as they were when it began: {packs}.', { packs })];
  const returned =
    brought.length === 0
      ? t('You brought nothing from the stash')
      : t('{count, plural, one {# item} other {# items}} back in the stash', { count: brought.length });
  return {
    title: t('Your run is waiting for a file'),
    lines: [
      followedBy(t('A run is played on its own copy of the packs.'), describeFailure(failure)),
      ...remedy,
    ],
    choices: [
      lookAgain(),
      goingWithout(
        'giveUpRun',
        { label: t('Give the run up'), detail: returned },
        t('Only what you brought from the stash comes back. All that you found on the run is lost.'),
      ),
    ],
  };
}

export function questionOf(doubt: SaveDoubt | null, waiting: WaitingRun | null): Question | null {
  if (doubt) return aboutSaves(doubt);
  return waiting && aboutContent(waiting);
}
