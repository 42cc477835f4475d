export interface Measure {
  readonly name: string;
  readonly value: number;
  /** Absent for a baseline. */
  readonly budget?: number;
}

/** Prints a table, and fails the run if a figure is over its budget. */
export function report(heading: string, unit: string, measures: readonly Measure[]): void {
  console.log(`\n${heading}`);
  for (const { name, value, budget } of measures) {
    const isOver = budget !== undefined && !(value <= budget);
    const verdict = budget === undefined ? '' : `${isOver ? 'OVER' : 'within'} ${budget} ${unit}`;
    console.log(
      `  ${name.padEnd(52)}${value.toFixed(1).padStart(8)} ${unit}  ${verdict}`.trimEnd(),
    );
    if (isOver) process.exitCode = 1;
  }
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}
