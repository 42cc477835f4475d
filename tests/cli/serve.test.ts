import { renderUnicodeCompact } from 'uqr';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { welcome } from '../../src/apps/cli/serve.ts';
import { addressesOf } from '../../src/apps/server/addresses.ts';
import { pairfive, startServer, temporaryFolder } from '../support/command.ts';

const folder = temporaryFolder();
let server = null;
const get = (path, headers = {}) => fetch(`${server.url}${path}`, { headers });

beforeAll(async () => {
  server = await startServer();
});

afterAll(() => {
  server.stop();
  folder.remove();
});

test('by default it serves this machine only, and reports its health', async () => {
  expect(new URL(server.url).hostname).toBe('127.0.0.1');
  expect((await get('healthz')).status).toBe(200);
});

test('the page has a strict policy, and is revalidated', async () => {
  const { headers } = await get('');
  expect(headers.get('content-security-policy')).toContain("default-src 'none'");
  expect(headers.get('content-security-policy')).toContain("script-src 'self' 'wasm-unsafe-eval';");
  expect(headers.get('content-security-policy')).not.toMatch(/'unsafe|\*|http/);
  expect(headers.get('cache-control')).toBe('no-cache');
  expect((await get('', { 'if-none-match': headers.get('etag') })).status).toBe(304);
});

test.each(['br', 'gzip', 'identity'])(
  'an asset comes as %s, to be kept for good',
  async (coding) => {
    const [script] = /assets\/[\w-]+\.js/.exec(await (await get('')).text());
    const response = await get(script, { 'accept-encoding': coding });
    expect(response.headers.get('content-encoding') ?? 'identity').toBe(coding);
    expect(response.headers.get('content-type')).toContain('javascript');
    expect(response.headers.get('cache-control')).toContain('immutable');
    expect(response.headers.get('vary')).toBe('Accept-Encoding');
    expect(await response.text()).toContain('Pairfive');
  },
);

test.each(['assets/missing.js', '..%2f..%2fpackage.json', '%'])('%s is not found', async (path) => {
  const response = await get(path);
  expect([response.status, response.headers.get('cache-control')]).toEqual([404, 'no-cache']);
});

test('--config becomes the site’s config.json', async () => {
  const file = folder.write('notepad.json', '\ufeff{"title": "Class 3b"}\r\n');
  const configured = await startServer(['--config', file]);
  onTestFinished(() => configured.stop());
  expect(await (await fetch(`${configured.url}config.json`)).json()).toEqual({ title: 'Class 3b' });
});

test.each([
  [() => ['--config', folder.write('bad.json', '{"memory":{"couples":0}}')], '"memory.couples"'],
  [() => ['--config', folder.write('huge.json', ' '.repeat(1e6))], 'larger than 64 kB'],
  [() => ['--config', `${folder.path}/none.json`], 'there is no such file'],
  [() => ['--config', folder.path], 'it is a folder'],
  [() => ['--port', new URL(server.url).port], 'the port is in use'],
  [() => ['--port', '70000'], 'from 0 to 65535'],
])('a bad start (%#) names its cause in one line', (args, cause) => {
  const { status, stderr } = pairfive(['serve', ...args()]);
  expect(status).toBe(1);
  expect(stderr).toContain(cause);
  expect(stderr.trim()).not.toContain('\n');
});

test('a LAN host gets a QR code of its address, and loopback gets none', () => {
  const interfaces = [
    { address: '127.0.0.1', family: 'IPv4', internal: true },
    { address: '192.0.2.7', family: 'IPv4', internal: false },
  ];
  const text = (host) => welcome(addressesOf(host, 80, interfaces), false);
  const code = renderUnicodeCompact('http://192.0.2.7:80/', { border: 2 });
  expect(text('0.0.0.0')).toContain(code);
  expect(text('192.0.2.7')).toContain(code);
  expect(text('::1')).toBe('Pairfive is running at http://[::1]:80/');
});

test('only the sites that --allow-framing names may frame it', async () => {
  const framing = ({ headers }) => [
    /frame-ancestors ([^;]+)/.exec(headers.get('content-security-policy'))[1],
    headers.get('x-frame-options'),
  ];
  const open = await startServer([
    '--allow-framing',
    'https://Moodle.example.org/, https://*.example.net',
  ]);
  onTestFinished(() => open.stop());
  expect(framing(await get(''))).toEqual(["'none'", 'SAMEORIGIN']);
  expect(framing(await fetch(open.url))).toEqual([
    'https://moodle.example.org https://*.example.net',
    null,
  ]);
  for (const site of ['*', 'example.org', 'https://example.org; script-src *'])
    expect(pairfive(['serve', '--allow-framing', site]).stderr).toContain('It must be sites');
});
