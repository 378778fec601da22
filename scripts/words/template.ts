import { type GetTextTranslation, po } from 'gettext-parser';
import type { Plugin } from 'vite';
import { describeError } from '../../src-shared/describe-error';
import { holesOf } from '../../src-shared/words/check';
import { extractMessages, type FoundMessage } from './extract';

function checkSyntax({ text, place }: FoundMessage): void {
  try {
    holesOf(text);
  } catch (cause) {
    throw new Error(`${place}: this message cannot be read. ${describeError(cause)}`, { cause });
  }
}

/** A gettext template, with one entry for each text and context. */
export function templateOf(messages: readonly FoundMessage[]): string {
  const translations: Record<string, Record<string, GetTextTranslation>> = {};
  for (const message of messages) {
    checkSyntax(message);
    const { text, context, place } = message;
    const entries = (translations[context ?? ''] ??= {});
    const reference = [entries[text]?.comments?.reference, place].filter(Boolean).join('\n');
    entries[text] = { msgid: text, msgctxt: context, msgstr: [''], comments: { reference } };
  }
  const headers = { 'Content-Type': 'text/plain; charset=utf-8' };
  return po.compile({ charset: 'utf-8', headers, translations }, { foldLength: 0 }).toString();
}

function interfaceTemplate(root: string): string {
  return templateOf(extractMessages(root));
}

/** Ships the template beside the main process's code, for `dreadward translate`. */
export function messageTemplate(): Plugin {
  return {
    name: 'message-template',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'interface.pot', source: interfaceTemplate(process.cwd()) });
    },
  };
}
