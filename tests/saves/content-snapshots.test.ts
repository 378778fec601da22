import { expect, it } from 'vitest';
import { destinations } from '../../src-main/core/camp';
import { createContentRegistry } from '../../src-main/core/content';
import { createRNG } from '../../src-main/core/foundation';
import { reachableEntries } from '../../src-main/packs';
import { ContentSnapshots, takeSnapshot } from '../../src-main/saves/content-snapshots';
import { shippedContent } from '../support/content';
import { Play } from '../support/play';
import { tempFolder } from '../support/services';

const content = shippedContent();

it.each(destinations(content).map(({ id }) => id))(
  '%s plays from its saved copy as from the packs',
  (dungeonId) => {
    const snapshot = takeSnapshot({
      entries: reachableEntries(content, [dungeonId]),
      tuning: content.tuning,
    });
    const snapshots = new ContentSnapshots(tempFolder());
    snapshots.secure(snapshot);
    const { entries, tuning } = snapshots.read(snapshot.hash).value;

    const [fromPacks, fromCopy] = [content, createContentRegistry(entries, tuning)].map((registry) => {
      const play = new Play(registry, { dungeonId });
      const rng = createRNG('presses');
      for (let presses = 0; presses < 60 && !play.run.ending; presses++) play.pressAny(rng);
      return play.run;
    });
    expect(fromCopy).toEqual(fromPacks);
  },
);
