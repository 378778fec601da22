import type { PackView } from '../../../src-shared/channels/mods';
import type { Tone } from '../../../src-shared/views/parts';

const ORIGINS: Record<PackView['origin'], string> = {
  base: 'The base game',
  shipped: 'Comes with the game',
  workshop: 'From the Workshop',
  user: 'Installed by you',
};

export function sourceOf({ version, origin }: PackView): string {
  return version === null ? ORIGINS[origin] : `${version} · ${ORIGINS[origin]}`;
}

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

export function standingOf({ status, proof, problems }: PackView): {
  readonly label: string;
  readonly tone: Tone;
} {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  if (status === 'faulty') return { label: 'Left out', tone: 'danger' };
  if (status === 'disabled') return { label: 'Off', tone: 'muted' };
  if (status === 'superseded') return { label: 'Spare copy', tone: 'muted' };
  if (proof === 'failed') return { label: 'Fails its check', tone: 'danger' };
  if (proof === 'pending') return { label: 'Being checked', tone: 'muted' };
  if (errors > 0) return { label: count(errors, 'error'), tone: 'danger' };
  return problems.length > 0
    ? { label: count(problems.length, 'warning'), tone: 'treasure' }
    : { label: 'In play', tone: 'shelter' };
}
