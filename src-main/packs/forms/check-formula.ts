import type { FormulaFault } from '../../../src-shared/views/forms';
import { fillHoles } from '../../../src-shared/words';
import { JsonDocument } from '../json/document';
import type { Path } from '../json/values';
import { linkFormula } from '../linking/formula-links';
import type { Resolver } from '../linking/resolver';
import { isError, type Location } from '../problems/problem';
import type { Statement } from '../statements';

/** Text that is in no file yet, so that a place in it is only a column. */
class TypedText extends JsonDocument {
  override inTextAt(_path: Path, index: number): Location {
    return { file: this.file, line: 1, column: index + 1 };
  }
}

/** Puts a formula, or those of a summary, through the loader's own check. */
export function checkFormula(
  { text, hasHoles }: { readonly text: string; readonly hasHoles: boolean },
  resolver: Resolver,
): FormulaFault | null {
  const statement: Statement = {
    document: new TypedText('', text),
    path: [],
    pack: resolver.pack.manifest.id,
    fields: {},
    id: undefined,
    kind: 'skill',
    target: undefined,
    optionalPacks: undefined,
    isStranded: false,
  };
  const link = (formula: string, start: number): string =>
    linkFormula(formula, { statement, path: [], start }, resolver);
  if (hasHoles) fillHoles(text, link);
  else link(text, 0);

  const fault = resolver.pack.log.problems.find(isError);
  return fault ? { message: fault.message, caret: fault.column - 1 } : null;
}
