import { type CompiledMessage, compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { describeError } from '../../../src-shared/describe-error';
import { createLanguage, fillHoles } from '../../../src-shared/words';
import { holesOf } from '../../../src-shared/words/check';
import { LIMITS } from '../limits';
import { listOf } from '../problems/wording';
import { packOwning } from './texts';

function bracesIn(text: string): string[] {
  const holes: string[] = [];
  const words = fillHoles(text, (hole) => {
    holes.push(`{${hole}}`);
    return '';
  });
  return [...holes, ...(words.match(/[{}]/g) ?? [])];
}

function lacksOther(message: CompiledMessage): boolean {
  return message.some((token) => {
    const cases = typeof token === 'string' ? undefined : token[2];
    if (typeof cases !== 'object' || cases === null) return false;
    const branches: unknown[] = Object.values(cases);
    return !('other' in cases) || branches.some((branch) => Array.isArray(branch) && lacksOther(branch));
  });
}

/** Words and bare holes, as most messages are. A full parse of each would slow every launch. */
const PLAIN_MESSAGE = /^(?:[^{}<']|'(?![{}#'])|\{\w+\})*$/;

function messageHolesIn(text: string): string[] {
  if (PLAIN_MESSAGE.test(text)) return bracesIn(text);
  const holes = holesOf(text);
  if (lacksOther(compileMessageOrThrow(text))) throw new Error('each plural and select needs an "other"');
  // What parses may yet name a format that does not exist, or take a name for a date.
  createLanguage('en', { text })._('text', Object.fromEntries(holes.map((hole) => [hole, 'a name'])));
  return holes.map((hole) => (hole.startsWith('<') ? hole : `{${hole}}`));
}

/** Why a translation cannot stand in for its original, if it cannot. */
export function whyUnfit(original: string, translation: string, context = ''): string | undefined {
  if (translation.length > LIMITS.translationLength)
    return `This translation is longer than ${LIMITS.translationLength} characters.`;
  if (!/[{}<]/.test(original + translation)) return undefined;

  const holesIn = packOwning(context) ? bracesIn : messageHolesIn;
  try {
    const [wanted, given] = [new Set(holesIn(original)), new Set(holesIn(translation))];
    const lacking = [...wanted].filter((hole) => !given.has(hole));
    const strange = [...given].filter((hole) => !wanted.has(hole));
    const isQuoted = lacking.length > 0 && !packOwning(context) && translation.includes("'{");
    const faults = [
      lacking.length > 0 && `This translation lacks ${listOf(lacking, 'and')}.`,
      strange.length > 0 && `The original has no ${listOf(strange, 'or')}.`,
      isQuoted && "A straight ' before a brace hides it: write ’ or ''.",
    ];
    return faults.filter(Boolean).join(' ') || undefined;
  } catch (cause) {
    const [reason = ''] = describeError(cause).split('\n');
    return `The braces or tags of this message cannot be read (${reason.replace(/[.:]$/, '')}).`;
  }
}
