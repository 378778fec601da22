import path from 'node:path';
import type { ProblemView } from '../../../src-shared/channels/mods';
import type { StudioSubject, StudioView } from '../../../src-shared/channels/studio';
import { type Finding, proveDungeon } from '../../analysis/solver';
import { floorOf } from '../../core/places/dungeon';
import type { PackReport, Problem } from '../../packs';
import { translated } from '../../packs/languages';
import { surveyFloors, takeSpecimen } from '../../presentation/studio/specimen';
import type { LibraryLoad } from '../mods/proofs';
import { presentProblems } from '../mods/view';
import type { Draft } from './drafts';
import { marksOn, verdictOf } from './marks';

// The Dread slider asks for many views of one seed, and Dread does not change a proof.
const latestProofs = new WeakMap<Draft, { readonly seed: string; readonly findings: readonly Finding[] }>();

function findingsOn(draft: Draft, seed: string): readonly Finding[] {
  const latest = latestProofs.get(draft);
  if (latest?.seed === seed) return latest.findings;
  const findings = proveDungeon(draft.template, draft.load.registry, { seeds: [seed] });
  latestProofs.set(draft, { seed, findings });
  return findings;
}

export function presentDraft(
  draft: Draft,
  subject: StudioSubject,
  current: LibraryLoad,
): Omit<StudioView, 'dungeons' | 'maxSeedLength'> {
  const { template, load, isOutdated } = draft;
  const specimen = takeSpecimen(template, subject, load.registry);
  const findings = findingsOn(draft, subject.seed);

  const floors = surveyFloors(specimen, translated(load.registry)).map((surveyed) => {
    const own = findings.filter(({ floor }) => floor === surveyed.floor);
    const state = floorOf(specimen.dungeon, surveyed.floor);
    const drawn = Object.values(state.rooms).flatMap(({ id, authoredId }) =>
      authoredId === undefined ? [] : [[authoredId, id] as const],
    );
    const marks = marksOn(state, surveyed.map, own);
    return { ...surveyed, verdict: verdictOf(own), marks, drawnRooms: Object.fromEntries(drawn) };
  });
  const problems = [
    ...current.packs
      .filter(({ status }) => status !== 'disabled')
      .flatMap((pack) => placed(pack, pack.problems)),
    ...findings.flatMap((finding) => placedFinding(finding, draft)),
  ].sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
  return { dungeonId: template.id, loadNumber: current.loadNumber, isOutdated, floors, problems };
}

/** Several packs share the list, so each place begins with its pack's folder. */
function placed(pack: PackReport, problems: readonly Problem[]): ProblemView[] {
  const folder = path.basename(pack.path);
  return presentProblems({ ...pack, problems }).map((problem) =>
    pack.form === 'file' || problem.place === folder
      ? problem
      : { ...problem, place: `${folder}/${problem.place}` },
  );
}

function placedFinding(
  { severity, code, message, path: field }: Finding,
  { template, load }: Draft,
): ProblemView[] {
  const location = load.locate(template.id, field);
  const pack = load.packs.find(({ files }) => files.some(({ file }) => file === location?.file));
  return location && pack ? placed(pack, [{ severity, code, message, ...location }]) : [];
}
