// What the contracts and the works add to a run's last screen.
import type { RunEndView } from '../../../src-shared/views/run-end';
import { t } from '../../../src-shared/words';
import {
  buildWork,
  isSurvival,
  type News,
  type Profile,
  type RunRecord,
  unbuiltWorks,
} from '../../core/camp';
import type { ContentRegistry } from '../../core/content';
import { sum } from '../../core/foundation';
import { theName } from '../wording';
import { describeReward } from './contracts';
import { describeSalvage } from './run-ties';

export function tellOfEarnings(
  { record, news: { contracts = [], salvage } }: { readonly record: RunRecord; readonly news: News },
  profile: Profile,
  content: ContentRegistry,
): string[] {
  if (record.practice) return [];
  const paid = contracts.flatMap((id) => content.find('contract', id) ?? []);
  const savedItems = (salvage?.itemIds ?? []).flatMap((id) => content.find('item', id)?.name ?? []);
  const saved = describeSalvage(savedItems, salvage?.gold ?? 0);
  const banked = isSurvival(record.outcome) ? record.gold : (salvage?.gold ?? 0);
  const goldBefore = profile.gold - banked - sum(paid.map(({ gold }) => gold));
  const afforded = unbuiltWorks(profile, content).findLast(
    ({ id, gold }) => gold > goldBefore && buildWork(profile, id, content).success,
  );
  return [
    ...paid.map((contract) =>
      t('Contract fulfilled: “{name}” pays {reward}.', {
        name: contract.name,
        reward: describeReward(contract, content),
      }),
    ),
    ...(saved === '' ? [] : [t('The camp’s works have saved {goods}.', { goods: saved })]),
    ...(afforded ? [t('You can now afford to build {work}.', { work: theName(afforded.name) })] : []),
  ];
}

/** What a death lost, without what was saved from it. */
export function lessSalvage(haul: RunEndView['haul'], { salvage }: News): RunEndView['haul'] {
  if (!salvage) return haul;
  const items = salvage.itemIds.reduce((lost, id) => {
    const index = lost.findIndex(({ templateId }) => templateId === id);
    return index < 0 ? lost : lost.toSpliced(index, 1);
  }, haul.items);
  return { ...haul, gold: haul.gold - salvage.gold, items };
}
