import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { basename } from 'node:path';
import { serve } from '@hono/node-server';
import type { Browser, Page } from '@playwright/test';
import { site } from '../../src/apps/server/site.ts';
import { LANGUAGES } from '../../src/locales/languages.ts';
import { type Measure, report } from './report.ts';

const BUDGET_KB = 42;
const PUZZLES_BUDGET_KB = 30;
const H5P: Measure = { name: 'H5P Memory Game, no pictures (stated baseline)', value: 92.6 };

export interface CountingServer {
  readonly url: string;
  /** The bytes of the bodies that have been sent since the last call. */
  takeCount(): number;
  close(): void;
}

/** The built site, in gzip: Brotli is smaller, but browsers do not take it over plain HTTP. */
export async function countingServer(): Promise<CountingServer> {
  const app = site('dist/web');
  let bytes = 0;
  const fetch = async ({ url }: Request): Promise<Response> => {
    const response = await app.request(url, { headers: { 'Accept-Encoding': 'gzip' } });
    const body = await response.arrayBuffer();
    bytes += body.byteLength;
    return new Response(body, response);
  };
  const server = serve({ fetch, hostname: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    takeCount() {
      const count = bytes;
      bytes = 0;
      return count;
    },
    close: () => server.close(),
  };
}

async function turnCard(page: Page): Promise<void> {
  await page.click('[data-card="0"]');
  await page.waitForSelector('[data-card="0"] img');
}

async function placeStone(page: Page): Promise<void> {
  await page.click('[data-point="h8"]');
  await page.waitForSelector('[data-stone]');
}

interface Visit {
  readonly name: string;
  readonly route?: string;
  readonly tile?: string;
  readonly tag?: string;
  play(page: Page): Promise<void>;
}

const HEAVIEST = { name: 'Memory 3×4, through the home screen', tile: '#/memory', play: turnCard };

const VISITS: readonly Visit[] = [
  { name: 'Memory 3×4, by link', route: '#/memory?size=3x4', play: turnCard },
  HEAVIEST,
  { name: 'Gomoku, by link', route: '#/gomoku', play: placeStone },
  { name: 'Gomoku, through the home screen', tile: '#/gomoku', play: placeStone },
  ...Object.values(LANGUAGES)
    .filter(({ tag }) => tag !== 'en')
    .map(({ tag }) => ({ ...HEAVIEST, name: `${HEAVIEST.name}, in ${tag}`, tag })),
];

export async function reportWeight(browser: Browser, server: CountingServer): Promise<void> {
  const measures: Measure[] = [];
  for (const { name, route = '', tile, play, tag = 'en' } of VISITS) {
    const page = await browser.newPage({ serviceWorkers: 'block', locale: tag });
    server.takeCount();
    await page.goto(server.url + route);
    if (tile) await page.click(`a[href="${tile}"]`);
    await play(page);
    await page.waitForLoadState('networkidle');
    measures.push({ name, value: server.takeCount() / 1000, budget: BUDGET_KB });
    await page.close();
  }
  report('From a cold start to the first move, gzip', 'kB', [...measures, H5P]);
}

/** The list of puzzles, and the part that holds the one on the board. */
export async function reportPuzzleWeight(browser: Browser, server: CountingServer): Promise<void> {
  const isOfPuzzles = (name: string): boolean => /^(bank|part-.)-.*\.js$/.test(name);
  const sizeOf = (name: string): number => statSync(`dist/web/assets/${name}.gz`).size / 1000;
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(basename(request.url())));
  await page.goto(`${server.url}#/puzzles`);
  await page.waitForSelector('[data-stone]');
  await page.waitForLoadState('networkidle');
  await page.close();
  const total = (names: readonly string[]): number =>
    names.filter(isOfPuzzles).reduce((sum, name) => sum + sizeOf(name), 0);
  if (fetched.filter(isOfPuzzles).length < 2) throw new Error(`No puzzles among ${fetched}`);
  report('The puzzles that opening one downloads, gzip', 'kB', [
    { name: 'Fetched', value: total(fetched), budget: PUZZLES_BUDGET_KB },
    { name: 'All of them (baseline)', value: total(readdirSync('dist/web/assets')) },
  ]);
}
