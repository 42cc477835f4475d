// Tencent's own compilers, run directly: their package's wrapper hides a stylesheet's errors.
import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { createRequire } from 'node:module';
import { filesIn } from '../files.ts';

type Compiler = 'wcc' | 'wcsc';

function binaryOf(compiler: Compiler): string {
  const system = process.platform === 'darwin' ? 'mac' : 'linux';
  const file = process.platform === 'win32' ? `windows/${compiler}.exe` : `${system}/${compiler}`;
  const path = createRequire(import.meta.url).resolve(`miniprogram-compiler/bin/${file}`);
  chmodSync(path, 0o755);
  return path;
}

/** They are built for x86 alone. */
export function canCompile(): boolean {
  const { stdout, stderr } = spawnSync(binaryOf('wcsc'), { encoding: 'utf8' });
  return `${stdout}${stderr}`.includes('Stylesheet Compiler');
}

function run(compiler: Compiler, args: readonly string[], folder: string): string {
  const options = { cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 26 } as const;
  const { status, stdout, stderr, error } = spawnSync(binaryOf(compiler), args, options);
  if (status !== 0) throw new Error(`${compiler}: ${error?.message ?? stderr + stdout}`);
  return stdout;
}

/** Throws what the compiler says of a bad template. */
export function compileTemplates(folder: string): string {
  const templates = filesIn(folder, /\.wxml$/).map((path) => `./${path}`);
  return run('wcc', templates, folder);
}

/** The CSS that a phone's web view is given. */
export function compileStyles(folder: string, path: string): string {
  return run('wcsc', ['-lc', `./${path}`], folder).replaceAll('%%HERESUFFIX%%', '');
}
