import { basename } from 'node:path';
import type { SaveAnswer } from '../../../src-shared/commands/saves';
import type { Question } from '../../../src-shared/views/game';
import type { Choice, Option } from '../../../src-shared/views/parts';
import { emblem } from '../../presentation/art';
import { type Face, menuChoice, option } from '../../presentation/choices/button';
import { counted } from '../../presentation/wording';
import { type Candidate, describeFailure, type SaveDoubt } from '../../saves';
import type { WaitingRun } from './state';

type PlainAnswer = Exclude<SaveAnswer['answer'], 'chooseSave'>;

const WAIT =
  'If a cloud service carries your saves, it may not have finished. The game looks again every few seconds.';

const LOOK_AGAIN = option(
  { id: 'lookAgain', label: 'Look again', detail: 'Nothing is changed', art: emblem('all-seeing-eye') },
  { type: 'answer', answer: 'lookAgain' },
);

/** It asks a second time, since going on without a file cannot be taken back with one press. */
function goingWithout(answer: PlainAnswer, words: Pick<Face, 'label' | 'detail'>, upshot: string): Choice {
  const face: Face = { ...words, id: answer, art: emblem('footsteps'), tone: 'danger' };
  const options = [option(face, { type: 'answer', answer })];
  return menuChoice(face, { title: `${words.label}?`, lines: [upshot], options });
}

function chooseSaveOption({ game, path, savedAt }: Candidate, index: number): Option {
  const { profile, expedition } = game;
  const time = savedAt === null ? null : new Date(savedAt);
  const facts = [
    `${profile.gold} gold`,
    counted(profile.totals.runs, 'run'),
    expedition && !expedition.result ? 'a run under way' : 'in camp',
    path === null ? 'the game open here' : basename(path),
  ];
  const when = time?.toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'medium' });
  return option(
    {
      id: `chooseSave/${index}`,
      label: when === undefined ? 'Saved by an earlier version' : `Saved ${when}`,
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
        title: 'Your saves differ',
        lines: [
          'This happens when you play on two machines, or when a cloud service brings a file late.',
          'Choose the one to go on with. What you do not choose is kept, in the folder set-aside.',
        ],
        choices: doubt.candidates.map(chooseSaveOption),
      };
    case 'gameMissing':
      return {
        title: 'Your saved game is missing',
        lines: [`The history holds ${counted(doubt.runs, 'run')}, but there is no ${doubt.path}.`, WAIT],
        choices: [
          LOOK_AGAIN,
          goingWithout(
            'startNewCamp',
            { label: 'Start a new camp', detail: 'The history is kept' },
            'You begin with an empty stash. If the old save turns up, you will be asked which to keep.',
          ),
        ],
      };
    case 'historyMissing':
      return {
        title: 'Your history is missing',
        lines: [`Your camp has seen ${counted(doubt.runs, 'run')}, but there is no ${doubt.path}.`, WAIT],
        choices: [
          LOOK_AGAIN,
          goingWithout(
            'startNewHistory',
            { label: 'Go on without it', detail: 'Your camp is as it was' },
            'A new history begins. If the old one turns up, the two are joined.',
          ),
        ],
      };
  }
}

function aboutContent({ expedition, failure }: WaitingRun): Question {
  const { brought, recording } = expedition;
  const packs = recording.packs.map(({ id, version }) => `${id} ${version}`).join(', ');
  const remedy =
    failure.kind === 'newer'
      ? ['Update the game to go on with it.']
      : [WAIT, `The run also goes on if the packs are as they were when it began: ${packs}.`];
  const returned =
    brought.length === 0
      ? 'You brought nothing from the stash'
      : `${counted(brought.length, 'item')} back in the stash`;
  return {
    title: 'Your run is waiting for a file',
    lines: [`A run is played on its own copy of the packs. ${describeFailure(failure)}`, ...remedy],
    choices: [
      LOOK_AGAIN,
      goingWithout(
        'giveUpRun',
        { label: 'Give the run up', detail: returned },
        'Only what you brought from the stash comes back. All that you found on the run is lost.',
      ),
    ],
  };
}

export function questionOf(doubt: SaveDoubt | null, waiting: WaitingRun | null): Question | null {
  if (doubt) return aboutSaves(doubt);
  return waiting && aboutContent(waiting);
}
