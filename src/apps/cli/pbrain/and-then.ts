import type { Result } from '../../../core/result.ts';

/** Goes on with a result's value, or passes its error on. */
export function andThen<From, To>(
  result: Result<From>,
  next: (value: From) => Result<To>,
): Result<To> {
  return result.ok ? next(result.value) : result;
}
