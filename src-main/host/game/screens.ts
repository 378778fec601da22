import type { Screen } from '../../../src-shared/views/game';
import { packText, t } from '../../../src-shared/words';
import { isPrologue, knowsMovesOf, reconcile, type RunRecord } from '../../core/camp';
import { BASE_PACK_ID } from '../../core/content';
import { type PackLoad, packOf } from '../../packs';
import { manifestOwner, translated } from '../../packs/languages';
import { hintFor, presentRun, presentRunEnd } from '../../presentation';
import {
  lessSalvage,
  presentCamp,
  presentHomecoming,
  playtestChoices,
  withCampTies,
} from '../../presentation/camp';
import { labelled } from '../../presentation/wording';
import { proofOfDungeon } from '../mods/proofs';
import type { Transition, SessionContext } from './state';

function packNamer({ packs }: PackLoad): (entryId: string) => string | null {
  const names = new Map(
    packs
      .filter(({ status }) => status !== 'superseded')
      .map(({ id, name }) => [id, packText(name, manifestOwner(id))]),
  );
  return (entryId) => {
    const packId = packOf(entryId);
    return packId === BASE_PACK_ID ? null : (names.get(packId) ?? packId);
  };
}

export function screenOf(
  { state: { profile, active, playtest }, events }: Transition,
  { packs: original, now }: SessionContext,
  history: readonly RunRecord[],
): Screen {
  const packs = { ...original, registry: translated(original.registry) };
  if (playtest?.run.ending)
    return { ...presentRunEnd(playtest.run, translated(playtest.content)), choices: playtestChoices() };
  if (playtest) return presentRun(playtest.run, events, translated(playtest.content));
  if (!active)
    return presentCamp(reconcile(profile, packs), packs.registry, {
      packNameOf: packNamer(packs),
      proofOf: (id) => proofOfDungeon(id, original),
      now,
      hasPractised: history.some(
        ({ practice, dungeonId }) => practice && !isPrologue(dungeonId, packs.registry),
      ),
    });

  const { run, result, recording } = active.expedition;
  if (result) {
    const end = presentRunEnd(run, translated(active.content));
    return {
      ...end,
      haul: lessSalvage(end.haul, result.news),
      ...presentHomecoming(result, reconcile(profile, packs), packs),
    };
  }
  const known = reconcile(profile, packs);
  const isLearnt = (monsterId: string): boolean =>
    knowsMovesOf(known, packs.currentId(monsterId), packs.registry);
  const content = translated(active.content);
  const underway = { run, setup: recording.setup, content };
  const view = withCampTies(presentRun(run, events, content, isLearnt), underway, profile, packs);
  return { ...view, hint: hintFor(view, profile.hintsSeen, { run, content }) };
}

/** The line that Steam friends see. */
export function presenceOn(screen: Screen): string {
  return screen.kind === 'run' ? labelled(screen.title, screen.subtitle) : t('In camp');
}
