import type { WorksCommand } from '../../../src-shared/commands/camp';
import { ok } from '../foundation';
import { filledBoard, swapContract } from './contracts';
import { chooseKeepsake } from './keepsakes';
import { toggleFavour } from './loadout';
import { buyRestock } from './merchant';
import type { Profile } from './profile';
import { type Installed, reconcile } from './reconcile';
import type { CampResult } from './refusal';
import { takeStored } from './stored-profile';
import { buildWork, materialIds } from './works';

/** Keeps what `pick` takes from a change to the reconciled profile, and all else as it is stored. */
function carriedOver(
  stored: Profile,
  done: CampResult<Profile>,
  pick: (changed: Profile) => Partial<Profile>,
): CampResult<Profile> {
  return done.success ? ok({ ...stored, ...pick(done.value) }) : done;
}

/** Judges a command on the reconciled profile, and gives the one to store. */
export function applyWorksCommand(
  stored: Profile,
  command: WorksCommand,
  installed: Installed,
): CampResult<Profile> {
  const { registry, currentId } = installed;
  const shown = reconcile(stored, installed);
  switch (command.type) {
    case 'buildWork':
      // The board is pinned, since a work may bring new contracts to draw from.
      return carriedOver(stored, buildWork(shown, command.workId, registry), ({ gold }) => {
        const work = registry.get('work', command.workId);
        const { stash } = takeStored(stored, materialIds(work), currentId).profile;
        return {
          gold,
          stash,
          works: [...(stored.works ?? []), work.id],
          contracts: filledBoard(shown, registry),
        };
      });
    case 'toggleFavour':
      return carriedOver(stored, toggleFavour(shown, command.favourId, registry), ({ favours }) => ({
        favours,
      }));
    case 'chooseKeepsake':
      return carriedOver(stored, chooseKeepsake(shown, command.itemId, registry), ({ keepsakes }) => ({
        keepsakes,
      }));
    case 'buyRestock':
      return carriedOver(stored, buyRestock(shown, registry), ({ gold, trade }) => ({
        gold,
        trade: { ...trade, sold: stored.trade.sold },
      }));
    case 'swapContract':
      return carriedOver(
        stored,
        swapContract(shown, command.contractId, registry),
        ({ gold, contracts }) => ({ gold, contracts }),
      );
  }
}
