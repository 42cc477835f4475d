import { reportCost } from './cost.ts';
import { reportFailover, reportKills } from './faults.ts';
import { reportLoading } from './loading.ts';
import { reportRace } from './race.ts';

const PARTS = new Map([
  ['cost', reportCost],
  ['race', reportRace],
  ['loading', reportLoading],
  ['failover', reportFailover],
  ['kills', reportKills],
]);

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : PARTS.keys()) {
  const part = PARTS.get(name);
  if (!part)
    throw new Error(`There is no part "${name}". They are ${[...PARTS.keys()].join(', ')}.`);
  await part();
}
