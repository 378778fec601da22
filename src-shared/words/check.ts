import { type CompiledMessage, compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

const TAG = /<\/?[a-zA-Z0-9]+\/?>/g;

function holesIn(message: CompiledMessage): string[] {
  return message.flatMap((token) => {
    if (typeof token === 'string') return token.match(TAG) ?? [];
    const [name, , format] = token;
    const cases: unknown[] = typeof format === 'object' && format !== null ? Object.values(format) : [];
    return [name, ...cases.filter((each): each is CompiledMessage => Array.isArray(each)).flatMap(holesIn)];
  });
}

/** The names of a message's holes, and its tags as written, sorted. Throws where it is not valid ICU. */
export function holesOf(text: string): string[] {
  return [...new Set(holesIn(compileMessageOrThrow(text)))].sort();
}
