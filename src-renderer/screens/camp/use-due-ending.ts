import { useLayoutEffect } from 'react';
import type { EndingView } from '../../../src-shared/views/story';
import { goTo } from '../../app/navigation';
import { createStore } from '../../state/store';

/** The title of the ending that was last opened unasked. */
const opened = createStore<string | null>(null);

/** Opens an ending as it falls due, but only once, so that a player who puts it off can use the camp. */
export function useDueEnding(ending: EndingView | null): void {
  const dueTitle = ending?.isDue ? ending.title : null;
  useLayoutEffect(() => {
    if (dueTitle === null || opened.get() === dueTitle) return;
    opened.set(dueTitle);
    goTo('ending');
  }, [dueTitle]);
}
