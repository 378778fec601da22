export type Result<Value, Failure> =
  | { readonly success: true; readonly value: Value }
  | { readonly success: false; readonly error: Failure };

export function ok<Value>(value: Value): Result<Value, never> {
  return { success: true, value };
}

export function err<Failure>(error: Failure): Result<never, Failure> {
  return { success: false, error };
}

/** For a result that an earlier check has made sure of. A failure is a bug, and throws. */
export function orThrow<Value>(result: Result<Value, { readonly code: string }>): Value {
  if (!result.success) throw new Error(result.error.code);
  return result.value;
}
