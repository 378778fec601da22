import type { ItemView, Tone } from '../../../../src-shared/views/parts';
import type { Cue, HeroView } from '../../../../src-shared/views/run';
import { type Message, msg, t } from '../../../../src-shared/words';
import { signed } from '../signed';

export interface Numeral {
  readonly text: string;
  readonly tone: Tone;
}

function total(cues: readonly Cue[], kind: Cue['kind']): number {
  return cues.reduce((sum, cue) => sum + (cue.kind === kind && 'amount' in cue ? cue.amount : 0), 0);
}

/** Each blow that the foe of this number took. */
export function numeralsOverFoe(cues: readonly Cue[], foe: number): Numeral[] {
  return cues.flatMap((cue): Numeral[] => {
    if (!('foe' in cue) || cue.foe !== foe) return [];
    if (cue.kind === 'foeHit') return [{ text: `${cue.amount}`, tone: 'plain' }];
    return cue.kind === 'foeHitHard' ? [{ text: `${cue.amount}!`, tone: 'treasure' }] : [];
  });
}

/** What the turn did to the hero. Each figure names its unit. */
export function numeralsOverHero(cues: readonly Cue[]): Numeral[] {
  const changes: [number, Message<'change'>, Tone][] = [
    [-total(cues, 'heroHit'), msg('{change} health'), 'danger'],
    [total(cues, 'heroHealed'), msg('{change} health'), 'shelter'],
    [total(cues, 'gold'), msg('{change} gold'), 'treasure'],
    [total(cues, 'dread'), msg('{change} Dread'), 'dread'],
  ];
  const dodged: Numeral[] = cues.some(({ kind }) => kind === 'dodged')
    ? [{ text: t('Dodged'), tone: 'mystery' }]
    : [];
  const felt = changes.filter(([amount]) => amount !== 0);
  return [
    ...dodged,
    ...felt.map(([amount, unit, tone]) => ({ text: t(unit, { change: signed(amount) }), tone })),
  ];
}

function belongings({ bag, keys, equipment }: HeroView): ItemView[] {
  return [...bag, ...keys, ...Object.values(equipment).filter((item) => item !== null)];
}

export function itemsGained(before: HeroView, after: HeroView): ItemView[] {
  const had = new Set(belongings(before).map(({ id }) => id));
  return belongings(after).filter(({ id }) => !had.has(id));
}
