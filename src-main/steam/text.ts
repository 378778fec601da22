const ELLIPSIS = '…';

// The library aborts the process on a NUL, and on a Workshop field that Steam finds too long.

export function singleLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ').trim();
}

/** Keeps the line breaks, and no other control character. */
export function paragraphs(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(/[^\P{Cc}\n]+/gu, ' ');
}

/** Steam counts bytes of UTF-8. A longer text is cut between two characters, and ends in an ellipsis. */
export function withinBytes(text: string, limit: number): string {
  if (Buffer.byteLength(text) <= limit) return text;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(limit - Buffer.byteLength(ELLIPSIS)));
  return text.slice(0, read) + ELLIPSIS;
}
