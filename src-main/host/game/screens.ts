import type { Screen } from '../../../src-shared/views/game';
import { BASE_PACK_ID } from '../../core/content/registry';
import { type PackLoad, packOf } from '../../packs';
import { hintFor, presentRun, presentRunEnd } from '../../presentation';
import { presentCamp, presentHomecoming, TRIAL_CHOICES } from '../../presentation/camp';
import type { Turn, World } from './sitting';

function packNamer({ packs }: PackLoad): (entryId: string) => string | null {
  const names = new Map(
    packs.filter(({ status }) => status !== 'superseded').map(({ id, name }) => [id, name]),
  );
  return (entryId) => {
    const packId = packOf(entryId);
    return packId === BASE_PACK_ID ? null : (names.get(packId) ?? packId);
  };
}

export function screenOf(
  { sitting: { profile, underway, trial }, events }: Turn,
  { packs, now }: World,
): Screen {
  if (trial?.run.ending) return { ...presentRunEnd(trial.run, trial.content), choices: TRIAL_CHOICES };
  if (trial) return presentRun(trial.run, events, trial.content);
  if (!underway) return presentCamp(profile, packs.registry, { packNameOf: packNamer(packs), now });

  const { run, result } = underway.expedition;
  if (result)
    return { ...presentRunEnd(run, underway.content), ...presentHomecoming(result, profile, packs) };
  const view = presentRun(run, events, underway.content);
  return { ...view, hint: hintFor(view, profile.hintsSeen) };
}

/** The line that Steam friends see. */
export function presenceOn(screen: Screen): string {
  return screen.kind === 'run' ? `${screen.title}: ${screen.subtitle}` : 'In camp';
}
