import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** Chromium without its windows and toolbars, which takes half the processor time to run a test. */
const HEADLESS_SHELL = 'chromium-headless-shell';
const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome'];

function onPath(command: string): string[] {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command));
}

export function findCommand(command: string): string | undefined {
  return onPath(command).find((file) => existsSync(file));
}

/** An installed Chromium or Chrome. `CHROME_PATH` names one that is somewhere unusual. */
export function findBrowser(): string | undefined {
  const { CHROME_PATH, PROGRAMFILES = '', LOCALAPPDATA = '' } = process.env;
  if (CHROME_PATH) return CHROME_PATH;
  return [
    ...COMMANDS.flatMap(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, LOCALAPPDATA].map((root) =>
      join(root, 'Google/Chrome/Application/chrome.exe'),
    ),
    chromium.executablePath(),
  ].find((file) => existsSync(file));
}

/** The browser for the tests: the one in `CHROME_PATH`, or else the quickest that is installed. */
export function findTestBrowser(): string | undefined {
  return process.env.CHROME_PATH || (findCommand(HEADLESS_SHELL) ?? findBrowser());
}

/** Shows a preview in a window of a phone's size. Closing the window ends the process. */
export async function openPhoneWindow(url: string): Promise<void> {
  try {
    const browser = await chromium.launch({ executablePath: findBrowser(), headless: false });
    const page = await browser.newPage({
      viewport: { width: 390, height: 800 },
      colorScheme: null,
    });
    page.on('close', () => process.exit());
    await page.goto(url);
  } catch {
    console.log('No window could be opened here. Open that address in any browser.');
  }
}
