/** Does the work for each value in turn. It may let other things run in between. */
export type Pace = <Value>(
  values: readonly Value[],
  work: (value: Value) => unknown,
) => Promise<void>;
