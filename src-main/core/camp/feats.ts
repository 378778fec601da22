import type { ContentRegistry, Feat } from '../content';
import { slainIn } from '../dread';
import type { RunSetup, RunState } from '../engine';
import { farthestKeepOpened, newLeaguesEntered } from '../places/wilds';
import type { Installed } from './reconcile';
import { isSurvival, type RunRecord } from './run-record';

/** What a feat can ask of a run, finished or not. */
export interface RunFacts extends Pick<
  RunRecord,
  'dungeonId' | 'inWilds' | 'floor' | 'itemsBrought' | 'dread' | 'health' | 'gold' | 'kills'
> {
  /** Null while it goes on. */
  readonly outcome: RunRecord['outcome'] | null;
  readonly heroId: string;
  readonly depth: number;
  /** The worth of what was brought from the stash. */
  readonly wager: number;
  readonly shade: 'none' | 'unbeaten' | 'beaten';
  readonly peakDread: number;
  readonly liesCaught: number;
  readonly slainIds: readonly string[];
  readonly keepLeagues: number;
  readonly newLeagues: number;
}

export type FeatField = Exclude<keyof Feat, 'type'>;

interface Standing {
  readonly isMet: boolean;
  /** The run's figure, for a field that is a number. */
  readonly figure?: number;
  /** Nothing that the run can still do will meet it. */
  readonly isLost: boolean;
}

/** One field of a feat, and how a run stands against it. */
export interface Term extends Standing {
  readonly field: FeatField;
}

type Judges = { readonly [Field in FeatField]: (asked: NonNullable<Feat[Field]>, run: RunFacts) => Standing };

const fixed = (isMet: boolean): Standing => ({ isMet, isLost: !isMet });
const atLeast = (figure: number, goal: number): Standing => ({
  isMet: figure >= goal,
  figure,
  isLost: false,
});
const atMost = (figure: number, goal: number): Standing => ({ isMet: figure <= goal, figure, isLost: false });
const neverAbove = (figure: number, goal: number): Standing => ({ ...fixed(figure <= goal), figure });

const JUDGES: Judges = {
  dungeon: (id, run) => fixed(run.dungeonId === id),
  hero: (id, run) => fixed(run.heroId === id),
  floor: (goal, run) => (run.inWilds ? fixed(false) : atLeast(run.floor, goal)),
  won: (_, run) => ({ isMet: run.outcome === 'won', isLost: run.inWilds }),
  kitOnly: (_, run) => fixed(run.itemsBrought === 0),
  minDread: (goal, run) => atLeast(run.dread, goal),
  maxDread: (goal, run) => atMost(run.dread, goal),
  maxPeakDread: (goal, run) => neverAbove(run.peakDread, goal),
  maxHealth: (goal, run) => atMost(run.health, goal),
  minGold: (goal, run) => atLeast(run.gold, goal),
  minDepth: (goal, run) => fixed(run.depth >= goal),
  minWager: (goal, run) => fixed(run.wager >= goal),
  shade: (_, run) => ({ isMet: run.shade === 'beaten', isLost: run.shade === 'none' }),
  minLiesCaught: (goal, run) => atLeast(run.liesCaught, goal),
  minKills: (goal, run) => atLeast(run.kills, goal),
  maxKills: (goal, run) => neverAbove(run.kills, goal),
  monster: (id, run) => ({ isMet: run.slainIds.includes(id), isLost: false }),
  keepLeagues: (goal, run) => ({ isMet: run.keepLeagues >= goal, isLost: !run.inWilds }),
  newLeagues: (goal, run) => (run.inWilds ? atLeast(run.newLeagues, goal) : fixed(false)),
};

const FIELDS = Object.keys(JUDGES).filter((key): key is FeatField => key in JUDGES);

/** The fields that a feat gives, always in one order. */
export function fieldsOf(feat: Feat): FeatField[] {
  return FIELDS.filter((field) => feat[field] !== undefined);
}

function judge<Field extends FeatField>(field: Field, feat: Pick<Feat, Field>, run: RunFacts): Term[] {
  const asked = feat[field];
  return asked === undefined ? [] : [{ field, ...JUDGES[field](asked, run) }];
}

export function termsOf(feat: Feat, run: RunFacts): Term[] {
  return FIELDS.flatMap((field) => judge(field, feat, run));
}

export function isFeatOf(run: RunFacts, feat: Feat): boolean {
  return run.outcome !== null && isSurvival(run.outcome) && termsOf(feat, run).every(({ isMet }) => isMet);
}

/** A run knows its entries by the ids that they had when it began. The facts have today's. */
export function factsOf(
  {
    run,
    setup,
    content,
  }: { readonly run: RunState; readonly setup: RunSetup; readonly content: ContentRegistry },
  currentId: Installed['currentId'],
): RunFacts {
  const { hero, tally, ending } = run;
  const place = ending?.lastPlace ?? run.place;
  return {
    outcome: ending?.outcome ?? null,
    dungeonId: currentId(run.dungeonId),
    heroId: currentId(hero.templateId),
    inWilds: content.find('wilds', run.dungeonId) !== undefined,
    floor: ending?.floor ?? run.floor,
    itemsBrought: setup.loadout.length,
    depth: run.depth ?? 0,
    wager: setup.wager ?? 0,
    shade: run.shade ? (run.shade.isBeaten ? 'beaten' : 'unbeaten') : 'none',
    dread: run.dread.level,
    peakDread: tally.peakDread,
    health: hero.health,
    gold: hero.gold,
    kills: slainIn(run),
    liesCaught: tally.liesCaught ?? 0,
    slainIds: Object.keys(tally.killed).map((id) => currentId(id)),
    keepLeagues: place?.kind === 'wilds' ? farthestKeepOpened(place) : 0,
    newLeagues: place?.kind === 'wilds' ? newLeaguesEntered(place) : 0,
  };
}
