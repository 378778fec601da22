import type { Deceit, ReckonedFloor } from '../../../src-shared/views/run-end';
import { t } from '../../../src-shared/words';
import { moveOf, stanceOfMove } from '../../core/combatant';
import type { ContentRegistry } from '../../core/content';
import type { FightLie } from '../../core/dread';
import type { ViewContext } from '../view-context';
import { moveName, sentences, theName } from '../wording';
import { describeMisfit } from './stances';

function deceitOf(lie: FightLie, content: ContentRegistry): Deceit {
  const monster = content.get('monster', lie.monsterId);
  const foe = theName(monster.name);
  const deceit = { roomId: null, kind: lie.kind, fate: lie.fate };
  if (lie.kind === 'phantom')
    return { ...deceit, text: t('Dread showed a phantom of {foe}.', { foe }), flaw: t('It cast no shadow.') };
  const shown = moveOf(monster, lie.shownMoveId, content);
  const truth = moveName(moveOf(monster, lie.trueMoveId, content));
  return {
    ...deceit,
    text: sentences(t('{foe} showed {lie}, and meant {truth}.', { foe, lie: moveName(shown), truth })),
    flaw: describeMisfit(moveName(shown), stanceOfMove(shown, monster), lie.stance),
  };
}

/** Adds each fight's lies to its floor. The Wilds have one map, which takes them all. */
export function withFightLies(
  { run, content }: ViewContext,
  floors: readonly ReckonedFloor[],
): ReckonedFloor[] {
  const pageOf = (lie: FightLie): ReckonedFloor | undefined =>
    floors.find(({ floor }) => floor === lie.floor) ?? floors.at(-1);
  return floors.map((page) => {
    const lies = (run.dread.fightLies ?? []).filter((lie) => pageOf(lie) === page);
    return { ...page, deceits: [...page.deceits, ...lies.map((lie) => deceitOf(lie, content))] };
  });
}
