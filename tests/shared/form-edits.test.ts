import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formOf } from '../../src-main/packs/forms';
import { applyStatement } from '../../src-main/packs/merging/entry';
import { traceOf } from '../../src-main/packs/merging/traced';
import { blankMember, blankOf } from '../../src-shared/forms/blank';
import {
  toAppend,
  toMoveRow,
  toRemoveRow,
  toReset,
  toSet,
  toUnset,
  toVariant,
} from '../../src-shared/forms/edits';
import {
  childrenOf,
  rootSlot,
  type Slot,
  slotAt,
  slotWrittenAt,
  strangersIn,
  valueOf,
} from '../../src-shared/forms/slots';
import { shippedTuning } from '../support/content';

const FORM = formOf('monster');
const EEL = {
  name: 'Eel',
  hp: [10, 14],
  damage: 3,
  armor: 1,
  modifiers: { damage: 1 },
  moves: [
    { id: 'bite', name: 'Bite', effects: [{ type: 'dread', amount: 2 }] },
    { id: 'coil', name: 'Coil', block: 3 },
  ],
  cycle: ['bite', 'bite', 'coil'],
  escort: ['base:rat', 'base:bat'],
  triggers: [{ on: 'hurt', limit: { turn: 1 }, effects: [{ type: 'health', amount: 1 }] }],
  lines: { appear: ['It uncoils.'] },
};

const plain = (value: unknown) => JSON.parse(JSON.stringify(value));
const holderOf = (value, path) => path.slice(0, -1).reduce((owner, key) => (owner[key] ??= {}), value);

function applyEdit(value, edit) {
  const [holder, key] = [holderOf(value, edit.path), edit.path.at(-1)];
  if (edit.op === 'set') holder[key] = plain(edit.value);
  else if (edit.op === 'insert') holder.push(plain(edit.value));
  else if (edit.op === 'move') holder.splice(edit.to, 0, ...holder.splice(key, 1));
  else if (Array.isArray(holder)) holder.splice(key, 1);
  else delete holder[key];
}

function open(written: object, beneath: object | null = EEL) {
  const value = plain(written);
  const entry: any = { handle: 'eel', value, beneath, isPatch: 'patch' in value };
  const at = (...path) => slotAt(rootSlot(entry, FORM), path);
  const apply = (edits) => edits.forEach((edit) => applyEdit(value, edit));
  return { value, at, apply };
}

function mergedByLoader(fields: object) {
  const statement = (written): any => ({ kind: 'monster', fields: plain(written), path: [] });
  return plain(applyStatement(traceOf(statement(EEL)), statement(fields), shippedTuning).value);
}

describe("a patch's form", () => {
  const patch = 'base:eel';

  it.each<[string, (at) => unknown, object]>([
    ['a figure', (at) => toSet(at('hp'), 20), { hp: 20 }],
    ['a field that is unset', (at) => toUnset(at('armor')), { armor: null }],
    [
      'a field of a move',
      (at) => toSet(at('moves', 'coil', 'block'), 5),
      { moves: [{ id: 'coil', block: 5 }] },
    ],
    ['a new member', (at) => toAppend(at('escort'), 'imp'), { add: { escort: ['imp'] } }],
    ['a move that goes', (at) => toRemoveRow(at('moves', 0)), { remove: { moves: ['bite'] } }],
    ['one of two that are alike', (at) => toRemoveRow(at('cycle', 0)), { cycle: ['bite', 'coil'] }],
    [
      'a new line',
      (at) => toAppend(at('lines', 'appear'), 'Hiss.'),
      { lines: { add: { appear: ['Hiss.'] } } },
    ],
    ['a factor', (at) => toSet(at('multiply', 'moves', 'damage'), 2), { multiply: { moves: { damage: 2 } } }],
    [
      'a factor of one move',
      (at) => toSet(at('moves', 'coil', 'multiply', 'block'), 2),
      { moves: [{ id: 'coil', multiply: { block: 2 } }] },
    ],
    ['what is there already', (at) => toSet(at('escort'), ['base:rat', 'base:bat']), {}],
  ])('writes no more than it must for %s', (_, change, written) => {
    const { value, at, apply } = open({ patch });
    apply(change(at));
    expect(value).toEqual({ patch, ...written });
  });

  it('leaves nothing behind of a change that is taken back', () => {
    const { value, at, apply } = open({
      patch,
      moves: [{ id: 'coil', block: 5 }],
      add: { escort: ['imp'] },
      multiply: { hp: 2 },
    });
    apply(toSet(at('moves', 'coil', 'block'), 3));
    apply(toRemoveRow(at('escort', 2)));
    apply(toReset(at('hp')));
    expect(value).toEqual({ patch });
  });

  it('shows what the loader makes of it, and each change does only what it says', () => {
    const all = (slot: Slot): Slot[] => childrenOf(slot).flatMap((child) => [child, ...all(child)]);
    const steps = fc.array(
      fc.tuple(
        fc.constantFrom('set', 'append', 'remove', 'move'),
        fc.nat(),
        fc.integer({ min: 20, max: 90 }),
      ),
      { minLength: 4, maxLength: 8 },
    );
    const isRow = ({ parent }: Slot) => parent.control.type === 'list';
    const suits = {
      set: ({ control, parent }) => control.type === 'figure' && parent.control.type !== 'tuple',
      append: ({ control }) => control.type === 'list',
      remove: isRow,
      move: (slot) =>
        isRow(slot) && toMoveRow(slot, childrenOf(slot.parent)[slot.address.at(-1) + 1]).length > 0,
    };

    fc.assert(
      fc.property(steps, (changes) => {
        const { value, at, apply } = open({ patch });
        for (const [deed, pick, number] of changes) {
          const slots = all(at()).filter((slot) => suits[deed](slot) && valueOf(slot) !== undefined);
          const slot: any = slots[pick % slots.length];
          if (!slot) continue;
          const wanted = mergedByLoader(value);
          const [holder, key] = [holderOf(wanted, slot.address), slot.address.at(-1)];
          if (deed === 'set') apply(toSet(slot, (holder[key] = number)));
          if (deed === 'append') {
            const blank = blankOf(slot.control.member, 'new') ?? `id_${number}`;
            holder[key].push(blankMember(slot.control, holder[key], blank));
            apply(toAppend(slot, holder[key].at(-1)));
          }
          if (deed === 'remove') apply(toRemoveRow(slot));
          if (deed === 'move') apply(toMoveRow(slot, childrenOf(slot.parent)[key + 1]));
          if (deed === 'remove' || deed === 'move') {
            const taken = holder.splice(key, 1);
            if (deed === 'move') holder.splice(key + 1, 0, ...taken);
          }

          // An empty list and none are the same to a monster.
          const filled = (entry) =>
            JSON.parse(JSON.stringify(entry, (_, each) => (each?.length === 0 ? undefined : each)));
          expect(filled(mergedByLoader(value))).toEqual(filled(wanted));
          expect(filled(valueOf(at()))).toEqual(filled(wanted));
        }
      }),
      { seed: 7, numRuns: 20 },
    );
  });
});

describe("a selector's form", () => {
  it('writes and takes back its conditions and factors, and leaves nothing behind', () => {
    const { value, at, apply } = open({ patch: { kind: 'monster' } }, null);
    // A default is worth asking for.
    apply(toSet(at('patch', 'where', 'type'), ['basic']));
    apply(toAppend(at('patch', 'where', 'type'), 'elite'));
    apply(toSet(at('patch', 'where', 'loot'), null));
    apply(toSet(at('multiply', 'moves', 'damage'), 1.5));
    const where = { type: ['basic', 'elite'], loot: null };
    expect(value).toEqual({ patch: { kind: 'monster', where }, multiply: { moves: { damage: 1.5 } } });
    expect(slotWrittenAt(at(), ['patch', 'where', 'type', 1]).address).toEqual(['patch', 'where', 'type', 1]);

    for (const key of Object.keys(where)) apply(toUnset(at('patch', 'where', key)));
    apply(toUnset(at('multiply', 'moves', 'damage')));
    expect(value).toEqual({ patch: { kind: 'monster' } });
  });

  it('offers a factor only for a number, and a condition only where the loader can look', () => {
    const { at } = open({ patch: { kind: 'monster' } }, null);
    const offers = (...path) => at(...path) !== undefined;
    expect(['hp', 'modifiers', 'name', 'speed'].filter((key) => offers('multiply', key))).toEqual([
      'hp',
      'modifiers',
    ]);
    expect(
      ['pack', 'id', 'tags', 'triggers', 'if', 'extends'].filter((key) => offers('patch', 'where', key)),
    ).toEqual(['pack', 'id', 'tags']);
    expect(open({ id: 'eel' }, null).at('multiply')).toBeUndefined();
  });
});

describe("an entry's own form", () => {
  it('keeps the fields that it does not know, even where an effect changes its type', () => {
    const effect = { type: 'health', amount: 3, target: 'self', 'x-why': 'To last.' };
    const { value, at, apply } = open(
      { id: 'eel', shine: 2, triggers: [{ on: 'hurt', effects: [effect] }] },
      null,
    );
    const slot: any = at('triggers', 0, 'effects', 0);
    apply(toVariant(slot, slot.control, 'dread'));
    expect(value.triggers[0].effects).toEqual([{ type: 'dread', amount: 3, 'x-why': 'To last.' }]);
    expect(strangersIn(at())).toEqual([{ path: ['shine'], value: 2 }]);
  });

  it('writes no default, and no group that has become empty', () => {
    const { value, at, apply } = open({ id: 'eel', armor: 2, lines: { death: ['It sinks.'] } }, null);
    apply(toSet(at('armor'), 0));
    apply(toRemoveRow(at('lines', 'death', 0)));
    expect(value).toEqual({ id: 'eel' });
  });
});
