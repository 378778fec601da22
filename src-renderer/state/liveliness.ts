import { createStore } from './store';

/** `alive` breathes and eases from pose to pose. `still` is drawn only when its pose changes. */
export type Liveliness = 'alive' | 'still';

/** Figures are still under reduced motion, and under fewer effects. */
export const liveliness = createStore<Liveliness>('still');
