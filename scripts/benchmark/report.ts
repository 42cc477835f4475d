export interface Measure {
  readonly name: string;
  readonly value: number;
  /** A figure from the same run. Every time that has a budget has one, because machines differ. */
  readonly baseline?: number;
  /** The most that the value may be: as a multiple of the baseline, if there is one. */
  readonly budget?: number;
}

/** Prints a table, and fails the run if a figure is over its budget. */
export function report(heading: string, unit: string, measures: readonly Measure[]): void {
  console.log(`\n${heading}`);
  for (const { name, value, baseline, budget } of measures) {
    const columns = [`${name.padEnd(52)}${value.toFixed(1).padStart(8)} ${unit}`];
    const ratio = value / (baseline ?? 1);
    if (baseline !== undefined) columns.push(`${ratio.toFixed(2)}×`);
    if (budget !== undefined) {
      const isWithin = ratio <= budget;
      const limit = baseline === undefined ? `${budget} ${unit}` : `${budget}×`;
      columns.push(`${isWithin ? 'within' : 'OVER'} ${limit}`);
      if (!isWithin) process.exitCode = 1;
    }
    console.log(`  ${columns.join('  ')}`);
  }
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}
