import type { Choice } from '../../../src-shared/views/parts';
import type { ContractView } from '../../../src-shared/views/works';
import { t } from '../../../src-shared/words';
import { fieldsOf, type Profile, standingContracts, swapContract } from '../../core/camp';
import type { ContentRegistry, ContractTemplate } from '../../core/content';
import { emblem, presentArt } from '../art';
import { menuChoice } from '../choices/button';
import { describePayment } from '../choices/way-out';
import { describeTerm } from './feat-terms';
import { campOption } from './option';

export function describeReward({ gold, item }: ContractTemplate, content: ContentRegistry): string {
  return describePayment(gold, item && content.get('item', item).name) || t('nothing');
}

/** It asks first, since it is the only button on the notice and costs gold. */
function swapChoice({ id, name }: ContractTemplate, profile: Profile, content: ContentRegistry): Choice {
  const price = content.tuning.camp.contracts.swapPrice;
  const outcome = swapContract(profile, id, content);
  const art = emblem('return-arrow');
  const pay = campOption(
    { label: t('Pay {price} gold', { price }), detail: t('Another takes its place'), art },
    { type: 'swapContract', contractId: id },
    outcome,
  );
  const choice = menuChoice(
    { id: `swap/${id}`, label: t('Ask for another'), detail: t('{gold} gold', { gold: price }), art },
    { title: t('Give up “{name}”?', { name }), lines: [t('It may be offered again later.')], options: [pay] },
  );
  return { ...choice, unavailable: pay.unavailable };
}

export function presentContracts(profile: Profile, content: ContentRegistry): ContractView[] {
  return standingContracts(profile, content).map((contract) => {
    const { id, name, description, art, condition } = contract;
    return {
      id,
      name,
      description,
      art: presentArt(art, 'wax-seal'),
      terms: [
        ...fieldsOf(condition).map((field) => describeTerm(field, condition, content)),
        t('Come back alive'),
      ],
      reward: t('Pays {reward}', { reward: describeReward(contract, content) }),
      swap: swapChoice(contract, profile, content),
    };
  });
}
