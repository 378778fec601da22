import { basename } from 'node:path';
import { packText, t } from '../../../src-shared/words';
import type { PackReport } from '../../packs';
import { manifestOwner } from '../../packs/languages';

function titleOf({ id, name, version, form }: PackReport): string {
  const shown = packText(name, manifestOwner(id));
  return form === 'file' ? shown : `${shown} ${version}`;
}

export function describeReplaced(copy: PackReport): string {
  return t('{pack} ({file}) is set aside, and can be restored.', {
    pack: titleOf(copy),
    file: basename(copy.path),
  });
}

/** A sentence for each of these packs that was in use, and that the later load passes over or leaves out. */
export function describeDisplaced(before: readonly PackReport[], after: readonly PackReport[]): string[] {
  return before.flatMap((pack) => {
    const now = after.find(({ id, path }) => id === pack.id && path === pack.path);
    if (pack.isChosen && now?.status === 'superseded') {
      return t('{pack} ({file}) is no longer used, since the new copy comes before it.', {
        pack: titleOf(pack),
        file: pack.path,
      });
    }
    if (pack.status === 'loaded' && now?.status === 'faulty') {
      return t('{pack} is now left out. {problem}', {
        pack: titleOf(pack),
        problem: now.problems[0]?.message ?? '',
      });
    }
    return [];
  });
}

/** `containers` has every pack, with the file or folder that is set aside to remove it. */
export function describeRemoval(
  pack: PackReport,
  containers: ReadonlyMap<PackReport, string | undefined>,
): string[] {
  const packs = [...containers.keys()];
  const going = packs.filter((other) => containers.get(other) === containers.get(pack));
  const staying = packs.filter((other) => !going.includes(other));
  const inUse = going.filter(({ isChosen }) => isChosen).map(({ id }) => id);
  const spares = staying.filter(({ id, status }) => status === 'superseded' && inUse.includes(id));
  const lost = inUse.filter((id) => !spares.some((spare) => spare.id === id));
  const dependants = staying.filter(
    ({ status, dependencies }) => status === 'loaded' && dependencies.some((id) => lost.includes(id)),
  );
  return [
    ...going
      .filter((other) => other !== pack)
      .map((other) => t('{pack} came with it, and goes too.', { pack: titleOf(other) })),
    ...spares.map((spare) =>
      t('Another copy stays installed: {pack} ({file}).', { pack: titleOf(spare), file: spare.path }),
    ),
    ...dependants.map((other) => t('{pack} needs it, and will be left out.', { pack: titleOf(other) })),
  ];
}
