import { execSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { filesIn } from '../scripts/files.ts';
import { ROOT, startServer, temporaryFolder } from './support/command.ts';

const MINUTES = 60_000;
const DIST = join(ROOT, 'dist');
const ALL = /./;
const PACKING_RULES = /^(package\.json|\.\w+ignore)$/;
const run = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

function newFolder() {
  const folder = temporaryFolder();
  onTestFinished(folder.remove);
  return folder;
}

/** A copy of the working tree's files that match. `change` is given its package.json to edit. */
function checkout(pattern, change) {
  const { path } = newFolder();
  const files = run('git ls-files --cached --others --exclude-standard', ROOT).trim().split('\n');
  for (const file of files.filter((name) => pattern.test(name) && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(path, file));
  }
  const manifest = JSON.parse(readFileSync(join(path, 'package.json'), 'utf8'));
  change?.(manifest, path);
  writeFileSync(join(path, 'package.json'), JSON.stringify(manifest));
  return path;
}

function gitUrl(path) {
  run('git init -q && git add -A', path);
  run('git -c user.name=test -c user.email=test@example.com commit -qm test', path);
  return `git+${pathToFileURL(path)}`;
}

/** Packs what is built. `npm pack` in the checkout would rebuild it under the other tests. */
function tarball() {
  const copy = checkout(ALL, ({ scripts }) => delete scripts.prepare);
  cpSync(DIST, join(copy, 'dist'), { recursive: true });
  return join(copy, run('npm pack --silent', copy).trim());
}

function projectWith(specifier) {
  const project = newFolder();
  project.write('package.json', '{"private": true, "type": "module"}');
  run(`npm install --prefer-offline --no-audit "${specifier}"`, project.path);
  return project;
}

const PROGRAM = `
  import { judge, parsePosition } from 'pairfive/gomoku';
  import { par } from 'pairfive/memory';
  const position = parsePosition('h8h9i8i9j8j9k8k9l8', { rule: 'renju' });
  console.log(position.ok && judge(position.value).result, par(2).toFixed(2));
`;

async function expectToWork(project) {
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
    '--skipDefaultLibCheck',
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
}

test(
  'the packed tarball installs elsewhere, serves the games and can be imported',
  { timeout: 5 * MINUTES },
  () => expectToWork(projectWith(tarball())),
);

test('an install from a git URL runs the build, and keeps all that it makes', {
  timeout: 5 * MINUTES,
}, () => {
  // The build that is already made stands in for a new one, and needs no packages.
  const source = checkout(PACKING_RULES, (manifest, path) => {
    Object.assign(manifest, { dependencies: {}, devDependencies: {} });
    manifest.scripts.build = 'node build.cjs';
    const copy = `require('fs').cpSync(${JSON.stringify(DIST)}, 'dist', { recursive: true })`;
    writeFileSync(join(path, 'build.cjs'), copy);
  });
  const installed = join(projectWith(gitUrl(source)).path, 'node_modules/pairfive/dist');
  // The site has its own copy of the one file.
  expect(filesIn(installed)).toEqual(filesIn(DIST).filter((name) => name !== 'pairfive.html'));
});

// npm installs every build tool for this, and builds twice.
test.runIf(process.env.SLOW_TESTS)(
  'a git URL installs with a real build, and works (set SLOW_TESTS=1)',
  { timeout: 10 * MINUTES },
  () => expectToWork(projectWith(gitUrl(checkout(ALL)))),
);
