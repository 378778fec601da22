import type { AppInfo } from '../../src-shared/channels/platform';
import type { Preferences } from '../../src-shared/preferences';
import { createStore } from './store';

/** Null only until the host has answered, which is before the first screen is drawn. */
export const preferences = createStore<Preferences | null>(null);

export const appInfo = createStore<AppInfo | null>(null);
