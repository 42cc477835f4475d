import { existsSync, readFileSync } from 'node:fs';

const FOLDER = new URL('../../../shared/', import.meta.url);

/** Reference data is kept beside the checkout. Without it, a test reports itself as skipped. */
export function referenceText(context, name) {
  const file = new URL(name, FOLDER);
  context.skip(!existsSync(file), `../shared/${name} is not there`);
  return readFileSync(file, 'utf8');
}

export function referenceLines(context, name) {
  return referenceText(context, name)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
