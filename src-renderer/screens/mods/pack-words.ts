import type { PackView } from '../../../src-shared/channels/mods';
import type { Tone } from '../../../src-shared/views/parts';
import { type Message, msg, t } from '../../../src-shared/words';

const ORIGINS: Record<PackView['origin'], Message> = {
  base: msg('The base game'),
  shipped: msg('Comes with the game'),
  workshop: msg('From the Workshop'),
  user: msg('Installed by you'),
};

export function sourceOf({ version, origin }: PackView): string {
  return version === null ? t(ORIGINS[origin]) : `${version} · ${t(ORIGINS[origin])}`;
}

export function standingOf({ status, proof, problems }: PackView): {
  readonly label: string;
  readonly tone: Tone;
} {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  if (status === 'faulty') return { label: t('Left out'), tone: 'danger' };
  if (status === 'disabled') return { label: t('Off'), tone: 'muted' };
  if (status === 'superseded') return { label: t('Spare copy'), tone: 'muted' };
  if (proof === 'failed') return { label: t('Fails its check'), tone: 'danger' };
  if (proof === 'pending') return { label: t('Being checked'), tone: 'muted' };
  if (errors > 0)
    return { label: t('{errors, plural, one {# error} other {# errors}}', { errors }), tone: 'danger' };
  return problems.length > 0
    ? {
        label: t('{warnings, plural, one {# warning} other {# warnings}}', { warnings: problems.length }),
        tone: 'treasure',
      }
    : { label: t('In play'), tone: 'shelter' };
}
