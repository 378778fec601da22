import { AsyncLocalStorage } from 'node:async_hooks';
import type { I18n } from '@lingui/core';
import { setLanguageSource } from '../../src-shared/words';

const scope = new AsyncLocalStorage<() => I18n>();
setLanguageSource(() => scope.getStore()?.());

/**
 * Runs `work`, and all that it awaits or schedules, in whatever `language` gives at the time. So each host in a
 * process has its own, and the command line, which is in no scope, stays English.
 */
export function inLanguage<T>(language: () => I18n, work: () => T): T {
  return scope.run(language, work);
}
