import { expect, it } from 'vitest';
import { buildWork, newProfile, type Profile, unbuiltWorks } from '../../src-main/core/camp';
import { sum } from '../../src-main/core/foundation';
import { presentWorks } from '../../src-main/presentation/camp/works';
import { shippedContent } from '../support/content';

const content = shippedContent();
const works = content.all('work');

it('has twelve works or more, each drawn in the camp, and each saying what it gives', () => {
  const shown = presentWorks(newProfile('', content), content);
  expect(shown.length).toBeGreaterThanOrEqual(12);
  expect(shown.filter(({ building, gives }) => !building?.figure || gives.length === 0)).toEqual([]);
});

it('lets every work be built, the cheapest first, for the sum of their prices', () => {
  const materials = works.flatMap((work) => work.materials.map(({ item }) => item));
  const rich: Profile = {
    ...newProfile('', content),
    gold: sum(works.map(({ gold }) => gold)),
    stash: [...new Set(materials)].map((id) => ({ id, name: id, count: 9 })),
  };
  const town = unbuiltWorks(rich, content).reduce(
    (profile, { id }) => buildWork(profile, id, content).value,
    rich,
  );
  expect([town.gold, unbuiltWorks(town, content)]).toEqual([0, []]);
});
