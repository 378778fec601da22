import { setImmediate } from 'node:timers/promises';
import { seedSequence } from '../../analysis/seeds';
import type { ShownDoor } from '../../core/dread';
import { MAX_DREAD } from '../../core/foundation';
import { shownDoorsAt } from '../../core/places/dungeon';
import { takeSpecimen } from '../../presentation/studio/specimen';
import { drawSpecimen } from '../floor-text';
import type { RegisterCommand } from '../context';
import { findDungeon, loadContent } from '../load-content';
import { seedText, wholeNumber } from '../option-values';

interface GenerateOptions {
  readonly seed: string;
  readonly count: number;
  readonly dread: number;
}

function evidenceOf(doors: readonly ShownDoor[]): Record<'shown' | 'witnesses', object> {
  return {
    shown: Object.fromEntries(doors.map(({ id, sign }) => [id, sign])),
    witnesses: Object.fromEntries(doors.flatMap(({ id, witnesses }) => (witnesses ? [[id, witnesses]] : []))),
  };
}

export const register: RegisterCommand = (program, context) => {
  program
    .command('generate')
    .description("draw a dungeon's floors as text")
    .argument('<dungeon>', "the dungeon's id, such as ossuary")
    .option('--seed <seed>', 'the first seed', seedText, '1')
    .option('--count <n>', 'how many seeds to draw, counting on from the first', wholeNumber(1), 1)
    .option(
      '--dread <level>',
      'the Dread at which floors are reached and rooms are seen',
      wholeNumber(0, MAX_DREAD),
      0,
    )
    .action(async (name: string, { seed: firstSeed, count, dread }: GenerateOptions) => {
      const { terminal } = context;
      const { registry } = await loadContent(context, name);
      const template = findDungeon(registry, name);
      const seedAt = seedSequence(firstSeed);
      const progress = terminal.progress('Generating');

      for (let index = 0; index < count; index++) {
        const specimen = takeSpecimen(template, { seed: seedAt(index), dread }, registry);
        const { seed, dungeon } = specimen;
        if (context.wantsJson())
          terminal.printJson({ seed, dungeon, ...evidenceOf(shownDoorsAt(dungeon, seed, dread, registry)) });
        else terminal.print(drawSpecimen(specimen, registry));
        progress.update(index + 1, count);
        // Lets the output drain, and a reader that has gone away be noticed.
        await setImmediate();
      }
      progress.finish();
    });
};
