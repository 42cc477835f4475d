/** What each folder under `src/` may import besides itself. */
const PORTABLE = {
  core: [],
  'games/memory': ['core'],
  'games/gomoku': ['core'],
  engine: ['core', 'games/gomoku'],
  formats: ['core', 'games'],
  match: ['core'],
  play: ['core', 'games', 'engine', 'formats', 'match'],
};
const SHARED = Object.keys(PORTABLE);
const ROOMS = {
  ...PORTABLE,
  'apps/web': SHARED,
  'apps/wechat': SHARED,
  'apps/server': SHARED,
  'apps/cli': [...SHARED, 'apps/server'],
};

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    ...Object.entries(ROOMS).map(([room, allowed]) => ({
      name: `imports-of-${room.replace('/', '-')}`,
      from: { path: `^src/${room}/` },
      to: { path: '^(src|scripts|tests)/', pathNot: `^src/(${[room, ...allowed].join('|')})/` },
    })),
    {
      name: 'every-folder-has-a-rule',
      from: { pathNot: `^src/(${Object.keys(ROOMS).join('|')})/` },
      to: {},
    },
    {
      // A library can bring the DOM's or Node's types back in, past the tsconfig.
      name: 'shared-code-is-portable',
      from: { path: '^src/', pathNot: '^src/(apps|formats)/' },
      to: { pathNot: '^(src|node_modules/valibot)/' },
    },
    {
      name: 'no-cycles',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: 'node_modules',
    exclude: '\\.test\\.ts$',
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
