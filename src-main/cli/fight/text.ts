import {
  type Arena,
  type BotPlan,
  type BotReport,
  type FightOutcome,
  figuresOf,
  type Stacks,
} from '../../analysis/arena';
import { currentFight } from '../../core/combatant';
import type { ContentRegistry } from '../../core/content';
import type { StepOutcome } from '../../core/engine';
import { captionOfFights, journalOfTurn } from '../../presentation/studio/arena';
import { finePercent, signed } from '../../presentation/wording';
import { type Row, table } from '../table';

const ENDINGS: Readonly<Record<FightOutcome, string>> = {
  won: 'You win.',
  died: 'You die.',
  fled: 'You have fled.',
};

function standing(latest: StepOutcome, content: ContentRegistry): string {
  const { hero, foes, dread } = figuresOf(latest, content);
  const fight = currentFight({ run: latest.endOfFight ?? latest.run, content });
  const held = (statuses: Stacks): string[] =>
    Object.entries(statuses).map(([id, stacks]) => `${content.get('status', id).name} ${stacks}`);
  return [
    [`You ${hero.health}`, `stamina ${hero.stamina}`, ...held(hero.statuses)],
    ...foes.map(({ id, health, statuses }, index) => {
      const name = `${foes.length > 1 ? `@${index + 1} ` : ''}${content.get('monster', id).name}`;
      const { gone, phantom } = fight.foes[index] ?? {};
      return gone
        ? [`${name} ${gone}`]
        : [`${name} ${health}`, ...(phantom ? ['phantom'] : []), ...held(statuses)];
    }),
    [`Dread ${dread}`],
  ]
    .map((parts) => parts.join(', '))
    .join(' | ');
}

/** `turns` begins with the start of the fight. */
export function describePlay(
  turns: readonly StepOutcome[],
  outcome: FightOutcome | null,
  content: ContentRegistry,
): string {
  const blocks = turns.map((turn, index) => {
    const lines = journalOfTurn(turn, content).map(({ text, dread }) =>
      dread === 0 ? text : `${text} (${signed(dread)} Dread)`,
    );
    const heading = index === 0 ? 'Start' : `Turn ${index}`;
    return [heading, ...lines, `[${standing(turn, content)}]`].join('\n  ');
  });
  return [...blocks, outcome ? ENDINGS[outcome] : 'The fight goes on.'].join('\n');
}

export function describeBotFights(report: BotReport, arena: Arena, plan: BotPlan): string {
  const { runs, won, died, meanHealthLost, skills } = report;
  const outcomes = Object.entries({ Won: won, Died: died, Fled: runs - won - died });
  const skillRows = Object.entries(skills).map(([id, part]): Row => [
    arena.content.get('skill', id).name,
    finePercent(part),
  ]);
  return [
    captionOfFights(arena, plan),
    table(outcomes.map(([label, count]) => [label, count, finePercent(count / runs)])),
    `Mean health lost: ${meanHealthLost.toFixed(1)}`,
    table([['Skill', 'Turns'], ...skillRows]),
  ].join('\n\n');
}
