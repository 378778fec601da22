// What the camp has riding on a run: its contracts, and what the works would save from a death.
import type { Choice, Option } from '../../../src-shared/views/parts';
import type { RunView } from '../../../src-shared/views/run';
import type { ContractProgress } from '../../../src-shared/views/works';
import { andList, t } from '../../../src-shared/words';
import {
  contractsInReach,
  contractsMet,
  factsOf,
  type Installed,
  type Profile,
  reconcile,
  type RunFacts,
  savedFromDeath,
  type Term,
  termsOf,
} from '../../core/camp';
import type { ContentRegistry, ContractTemplate } from '../../core/content';
import { type RunSetup, type RunState, step } from '../../core/engine';
import { presentArt } from '../art';
import { sentences, theName } from '../wording';
import { describeReward } from './contracts';
import { describeTerm } from './feat-terms';

interface Underway {
  readonly run: RunState;
  readonly setup: RunSetup;
  /** The run's own. */
  readonly content: ContentRegistry;
}

function describeStanding(asked: string, { isMet, isLost, figure }: Term): string {
  const state = isLost ? 'lost' : isMet ? 'met' : 'open';
  return figure === undefined
    ? t('{asked}: {state, select, met {done} lost {failed} other {not yet}}', { asked, state })
    : t('{asked}: {state, select, met {yes} lost {failed} other {not yet}} (now {figure})', {
        asked,
        state,
        figure,
      });
}

function progressOf(contract: ContractTemplate, facts: RunFacts, content: ContentRegistry): ContractProgress {
  const { id, name, art, condition } = contract;
  const terms = termsOf(condition, facts);
  const state = terms.some(({ isLost }) => isLost)
    ? 'lost'
    : terms.every(({ isMet }) => isMet)
      ? 'met'
      : 'open';
  const explanation = [
    t('A contract: {name}. It pays {reward} if you come back alive.', {
      name,
      reward: describeReward(contract, content),
    }),
    ...terms.map((term) => describeStanding(describeTerm(term.field, condition, content), term)),
  ].join('\n');
  return { id, name, art: presentArt(art, 'wax-seal'), state, explanation };
}

/** Each way of paying is played out, since a fee can cost a contract. */
function withPayouts(choice: Choice, underway: Underway, profile: Profile, installed: Installed): Choice {
  if (choice.id !== 'extract' || !('menu' in choice)) return choice;
  const { registry, currentId } = installed;
  const fulfilledBy = ({ command }: Option): ContractTemplate[] => {
    const left = command.type === 'extract' && step(underway.run, command, underway.content);
    if (!left || !left.success) return [];
    return contractsMet(profile, factsOf({ ...underway, run: left.value.run }, currentId), registry);
  };
  const fulfilled = choice.menu.options.map(fulfilledBy);
  const options = choice.menu.options.map((option, index) => {
    const payouts = (fulfilled[index] ?? []).map((contract) =>
      t('Fulfils “{name}”, for {reward}', {
        name: contract.name,
        reward: describeReward(contract, registry),
      }),
    );
    return { ...option, detail: sentences(option.detail, ...payouts) };
  });
  const detail = sentences(choice.detail, fulfilled.flat().length > 0 && t('A contract will pay'));
  return { ...choice, detail, menu: { ...choice.menu, options } };
}

export function describeSalvage(itemNames: readonly string[], gold: number): string {
  return andList([...itemNames.map(theName), ...(gold > 0 ? [t('{gold} gold', { gold })] : [])]);
}

function tellOfSalvage(underway: Underway, stored: Profile, installed: Installed): string | null {
  const { items, gold } = savedFromDeath(stored, underway, installed);
  const names = items.map(({ templateId }) => underway.content.get('item', templateId).name);
  const goods = describeSalvage(names, gold);
  return goods === '' ? null : t('Of that, the camp’s works would save {goods}.', { goods });
}

/** `stored` is the profile as it is saved. Practice has no ties. */
export function withCampTies(
  view: RunView,
  underway: Underway,
  stored: Profile,
  installed: Installed,
): RunView {
  if (underway.run.practice) return view;
  const { registry, currentId } = installed;
  const profile = reconcile(stored, installed);
  const facts = factsOf(underway, currentId);
  const contracts = contractsInReach(profile, facts, registry);
  const salvage = tellOfSalvage(underway, stored, installed);
  const { lines } = view.abandon;
  return {
    ...view,
    contracts: contracts.map((contract) => progressOf(contract, facts, registry)),
    salvage,
    choices:
      contracts.length > 0
        ? view.choices.map((choice) => withPayouts(choice, underway, profile, installed))
        : view.choices,
    abandon: { ...view.abandon, lines: salvage === null ? lines : lines.toSpliced(1, 0, salvage) },
  };
}
