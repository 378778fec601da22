import type { PackPlaces } from '../gather';
import { type PackText, textsOf } from '../languages/texts';
import { drawUpRoster } from '../roster';

export interface InstalledTexts {
  readonly texts: readonly PackText[];
  /** It comes with the game. */
  readonly isShipped: boolean;
}

/** The words of each installed pack that can be read, by its id. The packs need not be on, or load together. */
export async function readInstalledTexts(places: PackPlaces): Promise<ReadonlyMap<string, InstalledTexts>> {
  const { enabled } = await drawUpRoster({ ...places, disabled: [], enabled: 'all' });
  return new Map(
    enabled
      .filter(({ log }) => !log.hasErrors)
      .map((pack) => [pack.manifest.id, { texts: textsOf(pack), isShipped: pack.origin === 'shipped' }]),
  );
}
