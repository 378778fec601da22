/** The message of whatever was thrown. */
export function describeError(cause: unknown): string {
  return cause instanceof Error ? cause.message : String(cause);
}
