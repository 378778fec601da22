import { msg, phrase } from '../../../src-shared/words/message';
import { type ContentRegistry, type ContractTemplate, type Feat, floorCountOf } from '../content';
import { addCapped, createRNG, ok } from '../foundation';
import { openDepths } from './depths';
import { type FeatField, isFeatOf, type RunFacts, termsOf } from './feats';
import { isEarned } from './heroes';
import { enter, entryOf } from './ledger';
import type { ContractCount, Profile } from './profile';
import { isPrologue } from './prologue';
import { type CampResult, refuseInCamp } from './refusal';
import { deposit, spendGold } from './stash';
import { type Destination, destinations, findDestination, isOpen } from './unlocks';
import { totalGiven } from './works';

type Board = NonNullable<Profile['contracts']>;

export function mergeContractCounts(kept: ContractCount, added: ContractCount): ContractCount {
  return { id: kept.id, count: kept.count + added.count };
}

/** Whether a place is of the kind, and the size, that a feat asks for. */
export function suits(place: Destination, feat: Feat): boolean {
  if (place.id !== (feat.dungeon ?? place.id)) return false;
  return 'floors' in place
    ? (feat.floor ?? 1) <= floorCountOf(place) && (feat.keepLeagues ?? feat.newLeagues) === undefined
    : (feat.floor ?? feat.won ?? feat.minDepth ?? feat.shade) === undefined;
}

/** Its place is open to its depth, its hero is earned, and its monster has been met. */
function canAttempt(feat: Feat, profile: Profile, content: ContentRegistry): boolean {
  const isUsable = (place: Destination): boolean =>
    isOpen(place, profile) &&
    !isPrologue(place.id, content) &&
    openDepths(profile, place.id, content).length >= (feat.minDepth ?? 0);
  return (
    destinations(content).some((place) => suits(place, feat) && isUsable(place)) &&
    (feat.hero === undefined || isEarned(content.get('hero', feat.hero), profile, content)) &&
    (feat.monster === undefined ||
      (entryOf(profile.bestiary, feat.monster) !== undefined &&
        !content.get('monster', feat.monster).disabled))
  );
}

function offeredIds(profile: Profile, content: ContentRegistry): string[] {
  return content
    .all('contract')
    .filter((contract) => isOpen(contract, profile) && canAttempt(contract.condition, profile, content))
    .map(({ id }) => id);
}

/** None comes round again while another has been done fewer times. */
function draw(ids: readonly string[], draws: number, profile: Profile): string {
  const timesDone = (id: string): number => entryOf(profile.contractsDone ?? [], id)?.count ?? 0;
  const fewest = Math.min(...ids.map(timesDone));
  return createRNG(profile.seed)
    .stream(`contracts/${draws}`)
    .pick(ids.filter((id) => timesDone(id) === fewest));
}

/** The board with each of `leaving` replaced, and each gap filled. It follows from the seed, so restarting never changes it. */
export function filledBoard(
  profile: Profile,
  content: ContentRegistry,
  leaving: readonly string[] = [],
): Board {
  const offered = offeredIds(profile, content);
  const size = content.tuning.camp.contracts.standing + totalGiven('contracts', profile, content);
  const kept = (profile.contracts?.standing ?? []).filter((id) => offered.includes(id));
  const standing: string[] = [];
  let draws = profile.contracts?.draws ?? 0;
  for (let place = 0; place < size; place++) {
    const id = kept[place];
    const fresh = offered.filter((each) => ![...kept, ...standing, ...leaving].includes(each));
    if (id !== undefined && !leaving.includes(id)) standing.push(id);
    else if (fresh.length > 0) standing.push(draw(fresh, draws++, profile));
  }
  return { standing, draws };
}

export function standingContracts(profile: Profile, content: ContentRegistry): ContractTemplate[] {
  return filledBoard(profile, content).standing.map((id) => content.get('contract', id));
}

export function swapContract(
  profile: Profile,
  contractId: string,
  content: ContentRegistry,
): CampResult<Profile> {
  const board = filledBoard(profile, content);
  if (!board.standing.includes(contractId))
    return refuseInCamp('UNKNOWN_CONTRACT', phrase('No contract "{id}" stands.', { id: contractId }));
  const contracts = filledBoard({ ...profile, contracts: board }, content, [contractId]);
  if (contracts.standing.length < board.standing.length)
    return refuseInCamp('NOT_FOR_SALE', msg('There is no other to be had yet.'));
  const paid = spendGold(profile, content.tuning.camp.contracts.swapPrice);
  return paid.success ? ok({ ...paid.value, contracts }) : paid;
}

/** What is settled before the first step of a run. */
const SET_AT_THE_START: readonly FeatField[] = ['hero', 'kitOnly', 'minDepth', 'minWager', 'shade'];

/** Those that a run could fulfil when it began. */
export function contractsInReach(
  profile: Profile,
  run: RunFacts,
  content: ContentRegistry,
): ContractTemplate[] {
  const place = findDestination(content, run.dungeonId);
  return standingContracts(profile, content).filter(
    ({ condition }) =>
      place !== undefined &&
      suits(place, condition) &&
      !termsOf(condition, run).some(({ field, isLost }) => isLost && SET_AT_THE_START.includes(field)),
  );
}

/** `profile` is as it was when the run began. */
export function contractsMet(profile: Profile, run: RunFacts, content: ContentRegistry): ContractTemplate[] {
  return standingContracts(profile, content).filter(({ condition }) => isFeatOf(run, condition));
}

export function payContract(
  profile: Profile,
  { id, gold, item }: ContractTemplate,
  content: ContentRegistry,
): Profile {
  return {
    ...(item === undefined ? profile : deposit(profile, content.get('item', item))),
    gold: addCapped(profile.gold, gold),
    contractsDone: enter(profile.contractsDone ?? [], { id, count: 1 }, mergeContractCounts),
  };
}
