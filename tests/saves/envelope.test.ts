import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { t } from '../../src-shared/words';
import { type DocumentFormat, seal, unseal } from '../../src-main/saves/envelope';

const purse: DocumentFormat<{ gold: number; owner: string }> = {
  kind: 'game',
  schema: z.strictObject({ gold: z.int(), owner: z.string() }),
  migrations: [],
};
const DATA = { gold: 120, owner: 'Żółć 测试' };
const { text } = seal(purse, DATA);

function faultIn(damaged: string) {
  const result = unseal(purse, damaged, 'game.json');
  return result.success ? null : { ...result.error, reason: t(result.error.reason) };
}

describe('a sealed file', () => {
  it('gives back what was sealed', () => {
    expect(unseal(purse, text)).toEqual({ success: true, value: DATA });
  });

  it('still opens after an editor has laid it out and added a byte order mark', () => {
    const edited = `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`;
    expect(unseal(purse, edited)).toEqual({ success: true, value: DATA });
  });

  it.each([
    ['is empty', ''],
    ['is cut off or garbled', '\0'.repeat(64)],
    ['is garbled: its checksum does not match', text.replace('"gold":120', '"gold":920')],
    ['is not a Dreadward game file', 'null'],
    ['is not a Dreadward game file', seal({ ...purse, kind: 'replay' }, DATA).text],
  ])('is damaged when it %s', (reason, damaged) => {
    expect(faultIn(damaged)).toEqual({ kind: 'damaged', reason: `game.json ${reason}.` });
  });

  it('is damaged wherever it is cut off', () => {
    for (let length = 0; length < text.trimEnd().length; length++) {
      expect(faultIn(text.slice(0, length))?.kind).toBe('damaged');
    }
  });

  it('never yields other data when a character changes', () => {
    const anyChange = fc.tuple(fc.nat(text.length - 1), fc.string({ minLength: 1, maxLength: 1 }));
    fc.assert(
      fc.property(anyChange, ([at, character]) => {
        const result = unseal(purse, text.slice(0, at) + character + text.slice(at + 1));
        expect(result.success ? result.value : DATA).toEqual(DATA);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('names a wrong value that the checksum vouches for', () => {
    expect(faultIn(seal(purse, { ...DATA, gold: 0.5 }).text)?.reason).toContain('wrong value at "gold"');
  });

  it('is newer, not damaged, when nothing but its format number can be understood', () => {
    expect(faultIn('{"format":2,"blocks":[]}')).toEqual({
      kind: 'newer',
      reason: 'game.json was written by a newer version of Dreadward (format 2; this one reads up to 1).',
    });
  });
});

describe('migrations', () => {
  const toCoins = { game: ({ gold, owner }: typeof DATA) => ({ coins: gold, owner }) };
  const toPennies = { game: ({ coins }: { coins: number }) => ({ pennies: coins * 100 }) };
  const third = {
    kind: 'game',
    schema: z.unknown(),
    migrations: [toCoins, { replay: () => 'other' }, toPennies],
  };

  it('lift an old file through each format in turn, by its own kind alone', () => {
    expect(unseal(third, text)).toEqual({ success: true, value: { pennies: 12_000 } });
  });

  it('start from the format that the file has', () => {
    const second = seal({ ...third, migrations: [toCoins] }, { coins: 3 });
    expect(unseal(third, second.text)).toEqual({ success: true, value: { pennies: 300 } });
  });
});
