import type { GENERATED_LAYOUTS } from '../../../content';
import { branchingLayout } from './branching';
import { linearLayout } from './linear';
import { loopLayout } from './loop';
import type { Layout } from './shape';

export const LAYOUTS: Readonly<Record<(typeof GENERATED_LAYOUTS)[number], Layout>> = {
  linear: linearLayout,
  branching: branchingLayout,
  loop: loopLayout,
};
