import { describe, expect, it } from 'vitest';
import { describeRules } from '../../src-main/presentation/cards/rules-text';
import { EEL, pack } from './support/files';
import { load } from './support/packs';

const OPTIONS = [
  { id: 'hard', name: 'Hard', type: 'boolean', default: false },
  { id: 'bonus', name: 'Bonus', type: 'number', default: 2, min: -5, max: 5 },
  {
    id: 'mode',
    name: 'Mode',
    type: 'choice',
    default: 'mild',
    choices: ['mild', { id: 'grim', name: 'Grim' }],
  },
];

const withOptions = (statements: unknown, options = {}, declared: unknown = OPTIONS) =>
  load(pack('a', { 'monsters/all.json': statements }, { options: declared }), { options });

describe('an option', () => {
  it.each([
    ["option('hard')", {}, false],
    ["option('hard')", { 'a:hard': true }, true],
    ["!option('a:hard') && option('bonus') > 1", {}, true],
    ["option('mode') == 'grim'", { 'a:mode': 'grim' }, true],
    ['option("mode") != "mild"', {}, false],
    ["1 - option('bonus') == 4", { 'a:bonus': '-3' }, true],
    ["option('bonus') == 2", { 'a:bonus': 99 }, true],
  ])('decides a patch and an entry by %s with %j', async (condition, options, holds) => {
    const { registry, found } = await withOptions(
      [
        { patch: 'ghoul', if: condition, hp: 77 },
        { ...EEL, if: condition },
      ],
      options,
    );
    expect(found).toEqual([]);
    expect(registry.get('monster', 'ghoul').hp === 77).toBe(holds);
    expect(registry.all('monster').some(({ id }) => id === 'a:eel')).toBe(holds);
  });

  it('is read by formulas in play, and cards show only what acts', async () => {
    const gain = (amount: string, condition: string) => ({
      on: 'kill',
      if: condition,
      effects: [{ type: 'gold', amount }],
    });
    const { registry } = await withOptions([
      { patch: 'strike', damage: "roll + option('bonus') * self.damage" },
      {
        patch: 'cheese',
        type: 'trinket',
        effects: null,
        triggers: [gain('9', "option('hard')"), gain("option('bonus') * 2", "!option('hard')")],
      },
    ]);
    expect(registry.get('skill', 'strike').damage).toBe('roll + 2 * self.damage');
    expect(describeRules(registry.get('item', 'cheese'), { content: registry })).toEqual([
      expect.stringMatching(/^[^(\d]*4 gold$/),
    ]);
  });

  it("tells a patch's if from a skill's own", async () => {
    const { registry } = await withOptions([
      { patch: 'strike', if: "option('hard')", cost: 9 },
      { patch: 'strike', if: "dread > option('bonus')" },
    ]);
    expect(registry.get('skill', 'strike')).toMatchObject({ cost: 0, if: 'dread > 2' });
  });

  it.each([
    ["option('hrad')", 'Did you mean "hard"?'],
    ["optoin('hard')", 'Did you mean "option"?'],
    ['option(hard)', 'in single quotes'],
    ["option('mode')", "option('mode') == 'mild'"],
    ["option('mode') == 'grin'", 'Did you mean "grim"?'],
    ["option('hard') == 'yes'", 'cannot be compared with text'],
    ['dread > 50', 'as the pack loads'],
    [true, 'It is a formula'],
  ])('refuses the condition %s', async (condition, words) => {
    const { messages, loaded } = await withOptions({ patch: 'ghoul', if: condition, hp: 1 });
    expect([loaded, messages]).toEqual([['base'], [expect.stringContaining(words)]]);
  });

  it.each([
    [[{ ...OPTIONS[1], default: 6 }], 'The default is a number from -5 to 5'],
    [[{ ...OPTIONS[2], default: 'wild' }], 'The default is'],
    [[{ ...OPTIONS[0], default: 'true' }], 'without quotes'],
    [[OPTIONS[0], OPTIONS[0]], 'already has the id "hard"'],
  ])('is refused where it is declared as %j', async (declared, words) => {
    const { messages } = await withOptions({ patch: 'ghoul', if: "option('hard')", hp: 1 }, {}, declared);
    expect(messages).toEqual([expect.stringContaining(words)]);
  });
});
