import semver from 'semver';
import { BASE_PACK_ID } from '../core/content';
import { compareIds } from '../core/foundation';
import type { Pack } from './manifest';
import type { Location } from './problems/problem';
import type { PackForm, PackOrigin } from './sources/source';

const FORMS_BY_PREFERENCE: readonly PackForm[] = ['folder', 'zip', 'file'];
const ORIGINS_BY_PREFERENCE: readonly PackOrigin[] = ['base', 'user', 'workshop', 'shipped'];

function comparePreference(a: Pack, b: Pack): number {
  return (
    semver.rcompare(a.manifest.version, b.manifest.version) ||
    FORMS_BY_PREFERENCE.indexOf(a.form) - FORMS_BY_PREFERENCE.indexOf(b.form) ||
    ORIGINS_BY_PREFERENCE.indexOf(a.origin) - ORIGINS_BY_PREFERENCE.indexOf(b.origin) ||
    compareIds(a.path, b.path)
  );
}

/** One pack for each id: of two copies, the higher version, and a folder on a tie. */
export function chooseCopies(packs: readonly Pack[]): Map<string, Pack> {
  const chosen = new Map<string, Pack>();
  for (const pack of packs.toSorted(comparePreference)) {
    const { id, version } = pack.manifest;
    const winner = chosen.get(id);
    const location = (): Location => pack.manifestDocument.valueAt(['id']);

    if (id === BASE_PACK_ID && pack.origin !== 'base') {
      const message = `"${BASE_PACK_ID}" is the id of the base game. Choose another, and patch what is to change.`;
      pack.log.error('duplicate-pack', message, location);
    } else if (winner) {
      const used = `${winner.path} (${winner.manifest.version}) is used`;
      const message = `There are two copies of "${id}": ${used}, and ${pack.path} (${version}) is not.`;
      pack.log.warning('duplicate-pack', message, location);
    } else {
      chosen.set(id, pack);
    }
  }
  return chosen;
}
