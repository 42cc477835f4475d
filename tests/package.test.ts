import { execSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { ROOT, startServer, temporaryFolder } from './support/command.ts';

const MINUTES = 60_000;
const run = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
const source = temporaryFolder();

// A copy of the working tree as a repository, so that what is tested need not be committed yet.
beforeAll(() => {
  const files = run('git ls-files --cached --others --exclude-standard', ROOT).trim().split('\n');
  for (const file of files.filter((name) => existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(source.path, file));
  }
  run('git init -q && git add -A', source.path);
  run('git -c user.name=test -c user.email=test@example.com commit -qm test', source.path);
});

afterAll(source.remove);

const PROGRAM = `
  import { judge, parsePosition } from 'pairfive/gomoku';
  import { par } from 'pairfive/memory';
  const position = parsePosition('h8h9i8i9j8j9k8k9l8', { rule: 'renju' });
  console.log(position.ok && judge(position.value).result, par(2).toFixed(2));
`;

/** Packs what is built. `npm pack` in the checkout would rebuild it under the other tests. */
function tarball(into) {
  const copy = join(into, 'packed');
  cpSync(source.path, copy, { recursive: true });
  cpSync(join(ROOT, 'dist'), join(copy, 'dist'), { recursive: true });
  run('npm pkg delete scripts.prepare', copy);
  return join(copy, run('npm pack --silent', copy).trim());
}

test.each([
  ['the packed tarball', tarball],
  ['a git URL', () => `git+${pathToFileURL(source.path)}`],
])(
  '%s installs elsewhere, serves the games and can be imported',
  async (_, specifier) => {
    const project = temporaryFolder();
    onTestFinished(project.remove);
    project.write('package.json', '{"private": true, "type": "module"}');
    run(`npm install --prefer-offline --no-audit "${specifier(project.path)}"`, project.path);

    expect(run('npx --no pairfive judge --json h8', project.path)).toContain('"result":null');
    const command = join(project.path, 'node_modules/pairfive/dist/node/apps/cli/main.js');
    const server = await startServer([], { command });
    onTestFinished(() => server.stop());
    expect((await fetch(`${server.url}rooms`)).status).toBe(200);
    const [script] = /assets\/[\w-]+\.js/.exec(await (await fetch(server.url)).text());
    expect((await fetch(`${server.url}${script}`)).status).toBe(200);

    project.write('program.ts', PROGRAM);
    const tsc = [
      join(ROOT, 'node_modules/typescript/bin/tsc6'),
      '--strict',
      '--module',
      'nodenext',
    ];
    const compiled = spawnSync(process.execPath, [...tsc, 'program.ts'], {
      cwd: project.path,
      encoding: 'utf8',
    });
    expect(compiled.stdout).toBe('');
    expect(run('node program.js', project.path)).toBe('black 2.67\n');
  },
  10 * MINUTES,
);
