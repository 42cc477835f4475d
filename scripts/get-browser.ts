import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './browser.ts';

const PACKAGES = 'chromium chromium-headless-shell fonts-noto-cjk';
const FROM_DEBIAN = `apt-get update -qq && apt-get install -y -qq --no-install-recommends ${PACKAGES}`;
const FROM_PLAYWRIGHT = 'npx playwright install --no-shell chromium';

// Debian's package comes first where it may be installed, because it brings its libraries along.
const mayUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');

for (const command of mayUseApt ? [FROM_DEBIAN, FROM_PLAYWRIGHT] : [FROM_PLAYWRIGHT]) {
  if (findBrowser()) break;
  console.log(`No Chromium or Chrome was found. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
}

if (!findBrowser()) {
  console.error('The tests need Chromium or Chrome. Install one, or name it in CHROME_PATH.');
  process.exitCode = 1;
}
