import type { WildsTemplate } from '../../src-main/core/content';
import type { RunSetup } from '../../src-main/core/engine';
import { currentChunkOf } from '../../src-main/core/places/wilds';
import type { RunCommand } from '../../src-shared/commands/run';
import { wildsMapSchema } from '../../src-shared/views/wilds';
import { optionsOf, Play } from './play';
import { contentWhere, WILDS } from './worlds';

/** A locked keep in every chunk but home, and no monster but its guard. */
export const QUIET_KEEPS: Partial<WildsTemplate> = {
  strongholdChance: 1,
  strongholdChancePerDepth: 1,
  lockChance: 1,
  maxLockChance: 1,
  trailMonsters: 0,
  trailMonstersPerDepth: 0,
  strongholdMonsters: 0,
  keepEliteChancePerDepth: 0,
};

export class Expedition extends Play {
  constructor(figures: Partial<WildsTemplate> = {}, setup: Partial<RunSetup> = {}) {
    super(contentWhere(figures), { dungeonId: WILDS, ...setup });
  }

  get current() {
    return currentChunkOf(this.run, this.content);
  }

  get map() {
    return wildsMapSchema.parse(this.view.map);
  }

  get memory() {
    const place = this.run.place ?? this.run.ending!.lastPlace;
    if (place.kind !== 'wilds') throw new Error('The run is not in the Wilds');
    return place.memory;
  }

  offers(id: string) {
    return optionsOf(this.view.choices).some((option) => option.id === id);
  }

  /** Wins any fight, healing after each blow. */
  prevail() {
    while (this.fight) this.with({ health: 50 }).strikeOrGuard();
    return this;
  }

  /** Presses each button for as long as it is offered, since a walk halts at whatever it meets. */
  pursue(...ids: string[]) {
    for (const id of ids) while (this.prevail().offers(id)) this.press(id);
    return this;
  }

  cross(...headings: Extract<RunCommand, { type: 'walk' }>['direction'][]) {
    for (const to of headings) {
      const from = this.current.chunk;
      while (this.prevail().current.chunk.at.join() === from.at.join()) this.do({ type: 'followTrail', to });
    }
    return this;
  }

  lootKeep() {
    return this.pursue('spur', 'go/key', 'go/door', 'unlock/key', 'go/keep-cache', 'chest/open');
  }
}
