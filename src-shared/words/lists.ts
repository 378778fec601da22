import { formats } from '@lingui/core';
import { currentLanguage } from './language';

const formatters = new Map<string, Intl.ListFormat>();

function list(items: readonly string[], options: Intl.ListFormatOptions): string {
  const { locale } = currentLanguage();
  const key = [locale, options.type, options.style].join();
  const formatter = formatters.get(key) ?? new Intl.ListFormat([locale, formats.defaultLocale], options);
  formatters.set(key, formatter);
  return formatter.format(items);
}

/** "a, b and c" */
export function andList(items: readonly string[]): string {
  return list(items, { type: 'conjunction' });
}

/** "a, b or c" */
export function orList(items: readonly string[]): string {
  return list(items, { type: 'disjunction' });
}

/** "a, b, c" */
export function commaList(items: readonly string[]): string {
  return list(items, { type: 'conjunction', style: 'narrow' });
}
