import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import type { Usage } from './probe.ts';

/** As plain JavaScript, so that no TypeScript loader is measured with it. */
export function compiled(file: string): string {
  return transformSync(readFileSync(new URL(file, import.meta.url), 'utf8'), { loader: 'ts' }).code;
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'pairfive-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const PROBE = `data:text/javascript,${encodeURIComponent(compiled('probe.ts'))}`;

/** A server in a process of its own. It prints its address once it is ready. */
export class Measured {
  private constructor(
    private readonly child: ChildProcess,
    readonly url: string,
  ) {}

  static async start(args: readonly string[]): Promise<Measured> {
    const child = spawn(process.execPath, ['--expose-gc', '--import', PROBE, ...args], {
      stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
      env: { ...process.env, NODE_ENV: 'production' },
    });
    const [output] = await Promise.race([once(child.stdout ?? child, 'data'), once(child, 'exit')]);
    const url = /http:\S+/.exec(`${output}`)?.[0];
    if (!url) throw new Error(`${args[0]} did not start`);
    return new Measured(child, url);
  }

  static ours(store: readonly string[], port = '0'): Promise<Measured> {
    return Measured.start([
      'dist/node/apps/cli/main.js',
      '--port',
      port,
      '--behind-proxy',
      ...store,
    ]);
  }

  async usage(collectsGarbage = false): Promise<Usage> {
    this.child.send(collectsGarbage);
    return (await once(this.child, 'message'))[0];
  }

  async kill(): Promise<void> {
    if (this.child.kill('SIGKILL')) await once(this.child, 'exit');
  }
}
