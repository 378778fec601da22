import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import { Bag } from '../../../src-renderer/screens/run/Bag';

it.each([
  [[6, 6], '6'],
  [[5, 7], '5–7'],
])('shows a damage of %j as %s', (damage, text) => {
  const equipment = { weapon: null, armor: null, trinket: null };
  const hero: any = { damage, armor: 0, bag: [], bagSize: 1, keys: [], skills: [], mostSkills: 6, equipment };
  expect(renderToStaticMarkup(createElement(Bag, { hero }))).toContain(`Damage</span> ${text}<`);
});
