import { existsSync, readFileSync } from 'node:fs';

const FOLDER = new URL('../../../shared/', import.meta.url);

/**
 * Reference data is kept beside the checkout. A test is skipped where there is no such folder, and
 * fails where the folder lacks its file.
 */
export function referenceText(context, name) {
  context.skip(!existsSync(FOLDER), '../shared is not there');
  return readFileSync(new URL(name, FOLDER), 'utf8');
}

export function referenceLines(context, name) {
  return referenceText(context, name)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
