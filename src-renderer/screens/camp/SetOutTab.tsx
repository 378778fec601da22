import { useState, type ReactNode } from 'react';
import type { CampView, DungeonCard } from '../../../src-shared/views/camp';
import { msg, t } from '../../../src-shared/words';
import { send } from '../../game';
import { ChoiceButton, MenuDialog } from '../../ui';
import { DepthDialog } from './DepthDialog';
import { Gateway } from './Gateway';
import { PracticeDialog } from './PracticeDialog';
import './set-out.css';

const PRACTICE = {
  id: 'practice',
  art: { emblem: 'dice-six-faces-six', imageId: null },
  tone: 'mystery',
} as const;

const OTHER_ROADS = { id: 'otherRoads', art: { emblem: 'trail', imageId: null }, tone: 'muted' } as const;

const PROOFS = {
  pending: msg('being checked'),
  proved: msg('checked'),
  unproved: msg('not proved'),
  failed: null,
};
const FAILED_PROOF = msg('May be impossible to finish. The Mods screen says why');

function extentOf({ floorCount, pack, proof, depths, shade }: DungeonCard): string {
  const size =
    floorCount === null
      ? t('Open country')
      : t('{floorCount, plural, one {# floor} other {# floors}}', { floorCount });
  const verdict = proof && PROOFS[proof];
  const deepest = depths.at(-1);
  return [
    size,
    deepest && t('to depth {depth}', { depth: deepest.level }),
    shade !== null && t('a shade waits'),
    pack !== null && t('from {pack}', { pack }),
    verdict && t(verdict),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function SetOutTab({ view }: { readonly view: CampView }): ReactNode {
  const [regardedId, setRegardedId] = useState<string | null>(null);
  const [isPractising, setPractising] = useState(false);
  const [enteredId, setEnteredId] = useState<string | null>(null);
  const [isUnfolded, setUnfolded] = useState(false);
  const { outOfSight, onlyRoad, nextPlace } = view.story;
  const isFolded = onlyRoad !== null && !isUnfolded;
  const roads = view.dungeons.filter(({ id }) => (isFolded ? id === onlyRoad : !outOfSight.includes(id)));
  const entered = view.dungeons.find(({ id }) => id === enteredId);
  const regarded = [...view.dungeons, ...view.prologues].find(({ id }) => id === regardedId) ?? roads[0];

  function road(
    { id, name, art, locked, overloaded, proof, depths, outings }: DungeonCard,
    index: number,
    detail: string,
  ): ReactNode {
    const regard = (): void => setRegardedId(id);
    const face = {
      id,
      label: name,
      detail,
      art,
      evidence: id === nextPlace ? t('Your next goal') : undefined,
      unavailable: locked ?? overloaded,
    };
    return (
      <li key={id} onFocus={regard} onPointerMove={regard}>
        <ChoiceButton
          index={index}
          face={{ ...face, tone: 'treasure', warning: proof === 'failed' ? t(FAILED_PROOF) : null }}
          onChoose={() =>
            depths.length > 0 || outings ? setEnteredId(id) : send({ type: 'startRun', dungeonId: id })
          }
        />
      </li>
    );
  }

  return (
    <div className="camp-spread set-out">
      <ul className="set-out__roads" aria-label={t('Dungeons')}>
        {roads.map((dungeon, index) => road(dungeon, index, extentOf(dungeon)))}
        {isFolded ? (
          <li key="folded" className="set-out__fold">
            <ChoiceButton
              index={roads.length}
              face={{ ...OTHER_ROADS, label: t('Other roads') }}
              onChoose={() => setUnfolded(true)}
            />
          </li>
        ) : (
          <li>
            <ChoiceButton
              index={roads.length}
              face={{
                ...PRACTICE,
                label: t('Practice'),
                detail: t('Today’s seed or your own. Nothing at stake'),
              }}
              onChoose={() => {
                setPractising(true);
              }}
            />
          </li>
        )}
        {!isFolded &&
          view.prologues.map((prologue, index) =>
            road(prologue, roads.length + 1 + index, t('The prologue. Nothing at stake')),
          )}
      </ul>
      {regarded && (
        <Gateway dungeon={regarded} atRisk={view.prologues.includes(regarded) ? null : view.loadout.atRisk} />
      )}
      {entered?.outings && <MenuDialog menu={entered.outings} onClose={() => setEnteredId(null)} />}
      {entered?.outings === null && <DepthDialog dungeon={entered} onClose={() => setEnteredId(null)} />}
      {isPractising && (
        <PracticeDialog
          view={view}
          onClose={() => {
            setPractising(false);
          }}
        />
      )}
    </div>
  );
}
