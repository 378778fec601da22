import { t } from '../../../src-shared/words';
import { type Modifiers, type StatTemplate, toWhole } from '../../core/content';
import { signed } from '../wording';
import { type CardContext, figureText, knownValue } from './figure-text';

export interface ModifierLine {
  readonly text: string;
  readonly verdict: 'better' | 'worse';
}

function lineFor({ name, unit, better }: StatTemplate, value: number): ModifierLine {
  const verdict = value > 0 === (better === 'higher') ? 'better' : 'worse';
  if (unit === 'switch')
    return { text: value > 0 ? name : t('Lost: {property}', { property: name }), verdict };
  const change =
    unit === 'share' ? t('{percent}%', { percent: signed(Math.round(value * 100)) }) : signed(toWhole(value));
  return { text: t('{change} {stat}', { change, stat: name }), verdict };
}

/** How one set of modifiers differs from another. A formula has no one figure, and so is left out. */
export function compareModifiers(
  modifiers: Modifiers,
  against: Modifiers,
  card: CardContext,
): ModifierLine[] {
  return Object.keys({ ...modifiers, ...against }).flatMap((key) => {
    const [offered, kept] = [modifiers[key] ?? 0, against[key] ?? 0];
    if (typeof offered === 'string' || typeof kept === 'string' || offered === kept) return [];
    return [lineFor(card.content.get('stat', key), offered - kept)];
  });
}

export function describeModifiers(modifiers: Modifiers, card: CardContext): string[] {
  return Object.entries(modifiers).flatMap(([key, figure]) => {
    const stat = card.content.get('stat', key);
    const value = knownValue(figure, card);
    if (value === null) return [t('{change} {stat}', { change: figureText(figure, card), stat: stat.name })];
    return value === 0 && typeof figure === 'number' ? [] : [lineFor(stat, value).text];
  });
}
