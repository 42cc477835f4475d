// Runs before anything is installed, so it is plain JavaScript with no dependencies.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';

/**
 * @param {string} file
 * @returns {number}
 */
function changedAt(file) {
  return statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

const isCurrent =
  changedAt('node_modules/vite') > 0 &&
  changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json');

if (!isCurrent) {
  const install = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  process.exitCode = spawnSync(install, { shell: true, stdio: 'inherit' }).status ?? 1;
}
