export type Result<Value, Failure> =
  { readonly success: true; readonly value: Value } | { readonly success: false; readonly error: Failure };

export function ok<Value>(value: Value): Result<Value, never> {
  return { success: true, value };
}

export function err<Failure>(error: Failure): Result<never, Failure> {
  return { success: false, error };
}
