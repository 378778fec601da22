import { readFileSync } from 'node:fs';
import type { ParseError } from 'jsonc-parser';
import { parse, printParseErrorCode } from 'jsonc-parser';
import type { Plugin } from 'vite';

/** Lets an imported file of `configs/` have what the game's loader allows: a BOM, comments, trailing commas. */
export function lenientConfigs(): Plugin {
  return {
    name: 'lenient-configs',
    enforce: 'pre',
    load: {
      filter: { id: /\/configs\/[^/]+\.json$/ },
      handler(file) {
        const text = decode(readFileSync(file));
        const errors: ParseError[] = [];
        const value: unknown = parse(text, errors, { allowTrailingComma: true });
        const [fault] = errors;
        if (!fault) return JSON.stringify(value);
        const line = text.slice(0, fault.offset).split('\n').length;
        return this.error(`${file}:${line}: ${printParseErrorCode(fault.error)}`);
      },
    },
  };
}

function decode(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2);
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}
