import { type ContentRegistry, type DungeonTemplate, floorCountOf } from '../../core/content';
import { createRNG } from '../../core/foundation';
import { createDungeonGenerator, planFloor } from '../../core/places/dungeon';
import type { Source } from './facts';
import { type Finding, SEVERITIES, spell } from './findings';
import { type FloorProof, proveFloor } from './floor-proof';
import { playOutFloor } from './playing/proof';
import { type Puzzle, puzzlesOf, type Standing } from './puzzle';
import { unplacedLocksOn } from './unplaced-locks';

export interface ProofOptions {
  /** The seeds to try, or a count, for the seeds 1, 2, 3 and so on. */
  readonly seeds: number | readonly string[];
}

/** Proves that each floor can be finished. A fault that many seeds share is reported once, with the first. */
export function proveDungeon(
  template: DungeonTemplate,
  registry: ContentRegistry,
  { seeds }: ProofOptions,
): Finding[] {
  const source = { template, registry };
  const generator = createDungeonGenerator(registry);
  const findings = new Map<string, Finding>();
  const proofs = new Map<string, FloorProof>();
  const proveOnce = (puzzle: Puzzle, standing: Standing): FloorProof => {
    const signature = signatureOf(puzzle, standing);
    const proof =
      proofs.get(signature) ?? (puzzle.isIntricate ? playOutFloor : proveFloor)(puzzle, standing, source);
    proofs.set(signature, proof);
    return proof;
  };

  for (const seed of seedsToTry(seeds, source)) {
    const { puzzles, atStart } = puzzlesOf(generator.generateDungeon(template, createRNG(seed)), source);
    let standing = atStart;
    for (const puzzle of puzzles) {
      const floor = puzzle.floor.floorNumber;
      const isAuthored = planFloor(template, floor, registry).layoutType === 'authored';
      const proof = isAuthored ? proveOnce(puzzle, standing) : proveFloor(puzzle, standing, source);
      standing = proof.below;

      for (const { text, ...fault } of [...proof.faults, ...unplacedLocksOn(puzzle.floor, source)]) {
        const key = [floor, fault.code, ...fault.path].join('/');
        if (findings.has(key)) continue;
        const shown = fault.code === 'unproved' || fault.code === 'no-effect' ? '' : ` ${spell(fault.moves)}`;
        const message = `Floor ${floor}, seed ${seed}. ${text}${shown}`;
        findings.set(key, { ...fault, severity: SEVERITIES[fault.code], message, floor, seed });
      }
    }
  }
  return [...findings.values()];
}

function seedsToTry(seeds: ProofOptions['seeds'], source: Source): readonly string[] {
  if (typeof seeds !== 'number') return seeds;
  return Array.from({ length: isAllAuthored(source) ? Math.min(seeds, 1) : seeds }, (_, index) =>
    String(index + 1),
  );
}

/** Then every seed sets the same puzzle. */
function isAllAuthored({ template, registry }: Source): boolean {
  return Array.from({ length: floorCountOf(template) }, (_, index) =>
    planFloor(template, index + 1, registry),
  ).every(
    ({ layoutType, counts }) => layoutType === 'authored' && counts.combat === 0 && counts.treasure === 0,
  );
}

/** Equal for two floors that set the same puzzle, as an authored floor among generated ones does for each seed. */
function signatureOf(
  { floor, doorsFrom, tasks, exits, neededBelow }: Puzzle,
  { held, ...names }: Standing,
): string {
  const actions = [...doorsFrom.flat(), ...tasks].map(({ from, to, needs, gains, losses }) => [
    from,
    to,
    needs,
    gains,
    losses,
  ]);
  return [floor.floorNumber, held, JSON.stringify(names), neededBelow, exits, ...actions].join(';');
}
