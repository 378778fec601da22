import { readContents } from '../contents';
import { catalogueOf } from '../linking/catalogue';
import { Resolver } from '../linking/resolver';
import type { PackLoad } from '../load';
import { identify } from '../manifest';
import { ProblemLog } from '../problems/problem';
import type { PackReport } from '../report';

/** Sees ids as the pack does, even where it is faulty or turned off. What it finds is kept out of the load. */
export function resolverFor(report: PackReport, { catalogue }: PackLoad): Resolver | undefined {
  const log = new ProblemLog();
  const enabled = catalogue.packs.get(report.id);
  if (enabled?.path === report.path)
    return new Resolver({ ...enabled, log, needs: new Set(enabled.needs) }, catalogue);

  const pack = identify({ ...report, log: new ProblemLog() });
  if (!pack) return undefined;
  const contents = { ...readContents(pack), log };
  return new Resolver(contents, catalogueOf([...catalogue.packs.values(), contents]));
}
