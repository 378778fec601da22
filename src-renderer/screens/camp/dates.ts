import { currentLanguage } from '../../../src-shared/words';

export function dayOf(time: number): string {
  return currentLanguage().date(new Date(time), { dateStyle: 'medium' });
}

export function momentOf(time: number): string {
  return currentLanguage().date(new Date(time), { dateStyle: 'medium', timeStyle: 'short' });
}
