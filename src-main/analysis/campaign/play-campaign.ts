import {
  depart,
  hasReachedEnding,
  type Installed,
  isSurvival,
  newProfile,
  type Profile,
  type RunRecord,
  settleRun,
  takeStored,
} from '../../core/camp';
import type { ContentRegistry } from '../../core/content';
import { startRun } from '../../core/engine';
import { createRNG } from '../../core/foundation';
import { gearTypeOf } from '../../core/hero';
import { appraisalFor, type BotName, createBot, playOut } from '../bots';
import { buildWorks, buyBetter, pack, sellSurplus, unpackAll } from './shopping';
import { errandForWorks, supplyRun, towardsNextGoal, type Trip } from './trips';

/** A profile that has not seen the ending by then is given up. */
const MOST_RUNS = 200;
/** After a death that leaves fewer pieces than this, it goes for supplies before it tries again. */
const ENOUGH_GEAR = 3;

export interface ProfileRecord {
  readonly seed: string;
  /** It is stuck when a run is, or when nothing that is open leads towards the next goal. */
  readonly outcome: 'finished' | 'givenUp' | 'stuck';
  readonly runs: readonly Pick<RunRecord, 'dungeonId' | 'outcome'>[];
  /** All the gold that reached the purse: from runs, contracts and sales. */
  readonly banked: number;
  readonly worksBuilt: number;
}

/** One profile, played through the camp's own rules. */
class Career {
  profile: Profile;
  banked = 0;
  readonly runs: RunRecord[] = [];
  readonly #installed: Installed;

  constructor(
    private readonly bot: BotName,
    private readonly seed: string,
    private readonly content: ContentRegistry,
  ) {
    this.profile = newProfile(seed, content);
    this.#installed = { registry: content, currentId: (id) => id };
  }

  /** False where it is stuck. */
  playNextRun(): boolean {
    const aim = towardsNextGoal(this.profile, this.content);
    if (!aim) return false;
    const last = this.runs.at(-1);
    const errand = last?.inWilds ? undefined : errandForWorks(this.profile, this.content);
    const trip = errand ?? aim;
    this.#prepare(trip);
    const gear = this.profile.loadout.filter((id) => gearTypeOf(this.content.get('item', id)));
    const needsSupplies = gear.length < ENOUGH_GEAR && last !== undefined && !isSurvival(last.outcome);
    const supplies = needsSupplies ? supplyRun(this.profile, this.content) : undefined;
    if (supplies) this.#prepare(supplies);
    return this.#play(supplies ?? trip);
  }

  #earn(richer: Profile): void {
    this.banked += Math.max(0, richer.gold - this.profile.gold);
    this.profile = richer;
  }

  #prepare({ dungeonId }: Trip): void {
    const { content, seed } = this;
    const appraise = appraisalFor({ dungeonId }, content);
    const fits = (packed: Profile): boolean =>
      depart(packed, { dungeonId, seed, practice: false }, content).success;
    this.#earn(sellSurplus(unpackAll(this.profile), appraise, content));
    const built = buildWorks(buyBetter(this.profile, appraise, content), this.#installed);
    this.profile = pack(built, appraise, fits, content);
  }

  #play({ outing, ...orders }: Trip): boolean {
    const { content } = this;
    const seed = `${this.seed}/${this.runs.length + 1}`;
    const departure = depart(
      this.profile,
      { dungeonId: orders.dungeonId, outing, seed, practice: false },
      content,
    );
    if (!departure.success) return false;

    const setup = departure.value;
    const { profile, taken: brought } = takeStored(
      this.profile,
      this.profile.loadout,
      this.#installed.currentId,
    );
    const bot = createBot(this.bot, { ...orders, content, rng: createRNG(`bot/${seed}`) });
    const run = playOut(startRun(setup, content).run, bot, content);
    if (!run.ending) return false;

    const finished = {
      id: 'simulated',
      startedAt: 0,
      endedAt: 0,
      packs: [],
      setup,
      brought,
      run,
      ending: run.ending,
      content,
    };
    const settlement = settleRun({ ...profile, loadout: [] }, finished, this.#installed);
    this.#earn(settlement.profile);
    this.runs.push(settlement.record);
    return true;
  }
}

export function playCampaign(bot: BotName, seed: string, content: ContentRegistry): ProfileRecord {
  const career = new Career(bot, seed, content);
  function playToEnd(): ProfileRecord['outcome'] {
    while (!hasReachedEnding(career.profile, content)) {
      if (career.runs.length >= MOST_RUNS) return 'givenUp';
      if (!career.playNextRun()) return 'stuck';
    }
    return 'finished';
  }
  return {
    seed,
    outcome: playToEnd(),
    runs: career.runs.map(({ dungeonId, outcome }) => ({ dungeonId, outcome })),
    banked: career.banked,
    worksBuilt: career.profile.works?.length ?? 0,
  };
}
