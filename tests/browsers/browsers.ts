// Starts WebKit and Firefox, each under its own WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findCommand } from '../../scripts/browser.ts';

const { FIREFOX_PATH } = process.env;
const FIREFOX = FIREFOX_PATH || findCommand('firefox-esr') || findCommand('firefox');
const GECKODRIVER = findCommand('geckodriver');
const WEBKIT_DRIVER = findCommand('WebKitWebDriver');
const MINI_BROWSER = ['x86_64-linux-gnu', 'aarch64-linux-gnu']
  .map((system) => `/usr/lib/${system}/webkit2gtk-4.1/MiniBrowser`)
  .find(existsSync);

/** `start` takes a folder for all that the browser writes, its downloads too. */
export const BROWSERS = [
  {
    name: 'WebKit',
    needs: "Debian's webkit2gtk-driver and xvfb",
    isInstalled: [WEBKIT_DRIVER, MINI_BROWSER, findCommand('Xvfb')].every(Boolean),
    start: startWebKit,
  },
  {
    name: 'Firefox',
    needs: 'Firefox and geckodriver',
    isInstalled: Boolean(FIREFOX && GECKODRIVER),
    start: startFirefox,
  },
];

async function startWebKit(folder) {
  const screen = spawn('Xvfb', [
    '-displayfd',
    '1',
    '-screen',
    '0',
    '1280x1024x24',
    '-nolisten',
    'tcp',
  ]);
  const [display] = await once(screen.stdout, 'data');
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    LANG: 'C.UTF-8',
    DISPLAY: `:${Number(display)}`,
    NO_AT_BRIDGE: '1',
    // Xvfb has no graphics card, and imitating one takes most of the time.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  const port = await findFreePort();
  const server = new DriverService(WEBKIT_DRIVER, {
    port,
    args: [`--port=${port}`],
    env,
    loopback: true,
  });
  // As on iOS, each audio element stays silent until a tap has reached it.
  const args = [
    '--automation',
    '--media-playback-requires-user-gesture=true',
    '--autoplay-policy=deny',
  ];
  return WebDriver.createSession(
    new Executor(server.start().then((url) => new HttpClient(url))),
    new Capabilities({ 'webkitgtk:browserOptions': { binary: MINI_BROWSER, args } }),
    () => server.kill().finally(() => screen.kill()),
  );
}

/** A second start in the same folder finds what the first has stored. */
function startFirefox(folder) {
  const options = new firefox.Options()
    .setBinary(FIREFOX)
    .addArguments('-headless', '-profile', folder)
    // The driver would turn this off, and all local files would then share their storage.
    .setPreference('security.fileuri.strict_origin_policy', true)
    .setPreference('intl.accept_languages', 'en')
    .setPreference('browser.download.folderList', 2)
    .setPreference('browser.download.dir', folder)
    .setPreference('browser.download.alwaysOpenPanel', false)
    .setPreference(
      'browser.helperApps.neverAsk.saveToDisk',
      'application/octet-stream,text/csv,text/html',
    );
  const service = new firefox.ServiceBuilder(GECKODRIVER).setEnvironment({
    ...process.env,
    HOME: folder,
  });
  return firefox.Driver.createSession(options, service.build());
}
