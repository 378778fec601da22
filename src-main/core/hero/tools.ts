import { type ContentRegistry, deedsOf, type ItemTemplate, usesOf } from '../content';

/** The ids of the items that other entries ask for. */
interface Demand {
  /** By a choice or a piece of scenery, in a run. */
  readonly required: ReadonlySet<string | undefined>;
  /** By a locked place, a goal, a work or an achievement, in camp. */
  readonly sought: ReadonlySet<string | undefined>;
}

const demands = new WeakMap<ContentRegistry, Demand>();

function findDemand(content: ContentRegistry): Demand {
  const dungeons = content.all('dungeon');
  const choices = content.withDisabled('event').flatMap((event) => event.choices);
  const uses = dungeons
    .flatMap(({ floors }) => floors)
    .flatMap(({ rooms = [] }) => rooms)
    .flatMap(({ scenery }) => scenery)
    .flatMap(usesOf);
  const conditions = [
    ...[...dungeons, ...content.all('wilds')].map(({ unlockCondition }) => unlockCondition),
    ...content.all('achievement').map(({ condition }) => condition),
    ...content.all('campaign').flatMap(({ goals }) => goals.map(({ condition }) => condition)),
  ];
  const deeds = conditions.flatMap((each) => (each && each.type !== 'feat' ? deedsOf(each) : []));
  const materials = content.all('work').flatMap((work) => work.materials.map(({ item }) => item));
  return {
    required: new Set([...choices, ...uses].map(({ requires }) => requires.item)),
    sought: new Set([...materials, ...deeds.flatMap((deed) => (deed.type === 'item' ? deed.item : []))]),
  };
}

function demandIn(content: ContentRegistry): Demand {
  const demand = demands.get(content) ?? findDemand(content);
  demands.set(content, demand);
  return demand;
}

/** Whether it does its work from the bag, without being worn or used up. */
export function servesFromBag(item: ItemTemplate, content: ContentRegistry): boolean {
  return item.light || item.glow !== undefined || demandIn(content).required.has(item.id);
}

/** A tool is worth more than its price, so it is never taken as a fee or sold with the valuables. */
export function isTool(item: ItemTemplate, content: ContentRegistry): boolean {
  return (
    item.tool ??
    (demandIn(content).sought.has(item.id) || (item.type === 'valuable' && servesFromBag(item, content)))
  );
}
