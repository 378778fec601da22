import type { Hero } from '../../../core/combatant';
import { type ContentRegistry, derived, kitOf, originOf, type Tuning } from '../../../core/content';
import { startingDread } from '../../../core/dread';
import { MAX_DREAD } from '../../../core/foundation';
import { outfitHero, slotsFor, wearing } from '../../../core/hero';
import { backdropOf } from '../search/position';
import { GOLD_WORTH, type Outlook } from './prices';
import { type Showing, spar } from './sparring';

/** Something that stays with the hero from fight to fight. */
export interface Asset {
  readonly kind: 'item' | 'blessing' | 'skill';
  readonly id: string;
}

/** Unlike gear, a blessing fills the health that it adds. */
const MAX_HEALTH_WORTH = { item: 0.7, blessing: 1, skill: 0 };
const SIGHT_WORTH_PER_FIGHT = 0.4;
const DREAD_RISEN = 0.55;

/** A skill, after the forms that it builds on. */
function formsUpTo(id: string, content: ContentRegistry): string[] {
  const forms = new Set([id]);
  for (const form of forms) forms.add(content.get('skill', form).upgrades ?? form);
  return [...forms].reverse();
}

function withAsset(hero: Hero, { kind, id }: Asset, content: ContentRegistry): Hero {
  if (kind === 'blessing') return { ...hero, blessings: [...hero.blessings, id] };
  if (kind === 'skill') return { ...hero, learned: [...hero.learned, ...formsUpTo(id, content)] };
  const [slot] = slotsFor(hero, content.get('item', id));
  return slot ? wearing(hero, slot, { id, templateId: id }) : hero;
}

const showings = derived((_: Tuning) => new Map<string, Showing>());

/** Of the starting kit, with one thing more. It depends on its key alone, and is kept from run to run. */
function showingOf(asset: Asset | null, { shown, content }: Outlook): Showing {
  const { run } = shown;
  const heroId = run.hero.templateId;
  const key = [run.dungeonId, run.depth, heroId, asset?.kind, asset?.id].join();
  const known = showings(content.tuning, content);
  let showing = known.get(key);
  if (!showing) {
    const { hero } = outfitHero(heroId, kitOf(originOf(run, content), content, heroId), [], content);
    const dressed = asset ? withAsset(hero, asset, content) : hero;
    const plain = backdropOf({ run: { ...run, hero: dressed }, content });
    // Dread rises all through a run, and the later fights are the ones that count.
    const start = startingDread({ dungeonId: run.dungeonId, depth: run.depth }, content);
    const level = Math.round(start + (MAX_DREAD - start) * DREAD_RISEN);
    showing = spar({ run: { ...plain, dread: { ...plain.dread, level } }, content });
    known.set(key, showing);
  }
  return showing;
}

/** What it is worth for the rest of the run, against the starting kit. */
export function lastingWorth(asset: Asset, outlook: Outlook): number {
  const [plain, changed] = [showingOf(null, outlook), showingOf(asset, outlook)];
  const gain = (figure: keyof Showing): number => changed[figure] - plain[figure];
  const perFight =
    gain('edge') +
    gain('health') -
    gain('dread') * outlook.dreadPrice +
    gain('gold') * GOLD_WORTH +
    gain('sights') * SIGHT_WORTH_PER_FIGHT;
  return perFight * outlook.fightsAhead + gain('maxHealth') * MAX_HEALTH_WORTH[asset.kind];
}
