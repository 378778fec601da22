import { createStore } from '../state/store';
import type { Tension } from './music/performance';

/** A piece that its author is listening to. It plays in place of the screen's own music. */
export const audition = createStore<{ readonly scoreId: string; readonly tension: Tension } | null>(null);
