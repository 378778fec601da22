import { readContents, type PackContents } from '../contents';
import { bareOf } from '../ids';
import { locateValue } from '../json/document';
import { renamedTo } from '../linking/catalogue';
import { identify } from '../manifest';
import { isError, placeOf, ProblemLog, type Problem } from '../problems/problem';
import type { PackReport } from '../report';
import { openPacksAt } from '../sources/discover';

/** Finds the ids that an earlier release had and that now lead nowhere. Saves and other packs still use them. */
export async function findDroppedIds(oldPath: string, packs: readonly PackReport[]): Promise<Problem[]> {
  const log = new ProblemLog();
  const unread: Problem[] = [];

  for (const source of await openPacksAt({ path: oldPath, origin: 'user' })) {
    const pack = identify(source);
    const old = pack && readContents(pack);
    if (!old || old.understanding === 'foreign' || old.lostIds.size > 0) {
      unread.push(...source.log.problems.filter(isError));
    }
    if (!old) continue;

    const { id } = old.manifest;
    const current = readAgain(packs.find((report) => report.id === id && report.status !== 'superseded'));
    const message = `The old pack is "${id}", and no pack that is checked has that id. A pack keeps its id for good.`;
    if (current) compare(old, current, log);
    else log.error('dropped-id', message, old.manifestDocument.valueAt(['id']));
  }
  return [...unread, ...log.problems];
}

function readAgain(report: PackReport | undefined): PackContents | undefined {
  const pack = report && identify({ ...report, log: new ProblemLog() });
  return pack && readContents(pack);
}

function compare(old: PackContents, current: PackContents, log: ProblemLog): void {
  const oldIds = [...old.definitions.keys(), ...[...old.manifest.renamed.keys()].map(bareOf)];
  for (const id of oldIds) {
    if (current.definitions.has(id) || current.lostIds.has(id) || renamedTo(current, id) !== undefined)
      continue;
    const message = (): string => {
      const definition = old.definitions.get(id);
      const place = definition ? locateValue(definition, 'id') : old.manifestDocument.keyAt(['renamed', id]);
      return (
        `Version ${old.manifest.version} had "${id}" (${placeOf(place)}), and now it is gone. ` +
        `Keep it, or say what took its place: "renamed": {"${id}": "new_id"}.`
      );
    };
    log.error('dropped-id', message, current.manifestDocument.keyAt(['renamed']));
  }
}
