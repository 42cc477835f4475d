/** A value, or the reason for refusing. Refusals are returned; only bugs throw. */
export type Result<Value, Refusal = string> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Refusal };

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function err<const Refusal>(error: Refusal): Result<never, Refusal> {
  return { ok: false, error };
}

/** For results that only a bug could make fail. */
export function unwrap<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(`Unexpected refusal: ${JSON.stringify(result.error)}`);
  return result.value;
}
