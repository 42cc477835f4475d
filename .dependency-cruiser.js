/** Rules and file formats. They know nothing of screens, words or the network. */
const DOMAIN = [
  'core',
  'games',
  'engine',
  'analysis',
  'formats',
  'puzzles',
  'decks',
  'practice',
  'config',
  'match',
  'rooms',
];
const WORDS = ['locales', 'phrases'];
/** What a front end may take from `client`: each folder's `index.ts`. */
const CLIENT_ENTRIES = 'client/.+/index\\.ts';
const FRONT_END = [CLIENT_ENTRIES, 'locales/languages\\.ts', 'core', 'decks', 'formats', 'config'];

/** What each folder under `src/` may import besides itself. `$1` is the part in brackets. */
const LAYERS = {
  core: [],
  'games/([^/]+)': ['core'],
  engine: ['core', 'games/gomoku'],
  analysis: ['core', 'games/gomoku', 'engine'],
  formats: ['core', 'games'],
  puzzles: ['core', 'games/gomoku', 'engine', 'analysis', 'formats'],
  decks: ['core', 'games', 'formats'],
  practice: ['core', 'formats', 'decks'],
  config: ['core', 'games', 'formats', 'decks'],
  match: ['core'],
  rooms: ['core', 'games', 'formats/decks/deck\\.ts', 'decks', 'practice', 'match'],
  locales: DOMAIN,
  phrases: [...DOMAIN, 'locales'],
  'client/shell': ['core', 'config', 'locales'],
  'client/engine': ['client/shell', 'analysis'],
  'client/board': ['client/shell', 'core', 'games/gomoku', ...WORDS],
  'client/(?!shell|engine|board)([^/]+)': ['client', ...DOMAIN, ...WORDS],
  'apps/web': FRONT_END,
  'apps/wx': FRONT_END,
  'apps/wechat': [...FRONT_END, 'apps/wx'],
  'apps/minigame': [...FRONT_END, 'apps/wx'],
  'apps/server': DOMAIN,
  'apps/cli': [...DOMAIN, ...WORDS, 'apps/server'],
};

/** The files of a front end that start the engine, or fetch words for the app to hold. */
const WIRING = {
  'apps/(?:web/(?:engine-jobs|engine-worker|network-worker)|wx/engine-worker)\\.ts': [
    'engine',
    'analysis',
  ],
  'apps/(?:web/player\\.tsx|web/apply-config\\.ts|wechat/host\\.ts)': WORDS,
};

const anyOf = (paths) => `^src/(?:${paths.join('|')})(?:/|$)`;

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => ({
  name: `imports-of-${layer.replace(/\(.*\)/, 'each').replace('/', '-')}`,
  from: { path: anyOf([layer]), pathNot: anyOf(Object.keys(WIRING)) },
  to: {
    path: '^(src|scripts|tests)/',
    pathNot: anyOf([layer.replace(/\(.*\)/, '$$1'), ...allowed]),
  },
}));

const wiringRules = Object.entries(WIRING).map(([files, allowed]) => ({
  name: 'imports-of-wiring',
  from: { path: anyOf([files]) },
  to: {
    path: '^src/',
    pathNot: anyOf(['apps/web', 'apps/wechat', 'apps/wx', ...FRONT_END, ...allowed]),
  },
}));

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    ...layerRules,
    ...wiringRules,
    { name: 'every-folder-has-a-rule', from: { pathNot: anyOf(Object.keys(LAYERS)) }, to: {} },
    {
      // The web build serves each text file as it is, with nothing bundled into it.
      name: 'words-import-only-types',
      from: { path: '^src/locales/[^/]+/' },
      to: { dependencyTypesNot: ['type-only'] },
    },
    {
      // A library can bring the DOM's or Node's types back in, past the tsconfig.
      name: 'shared-code-is-portable',
      from: { path: '^src/', pathNot: '^src/(apps|formats)/' },
      to: { pathNot: '^(src|node_modules/(?:valibot|glicko2-lite|ts-fsrs))/' },
    },
    { name: 'no-cycles', from: {}, to: { circular: true } },
    {
      name: 'no-cycles-between-features',
      scope: 'folder',
      from: { path: '^src/client/[^/]+$' },
      to: { circular: true, path: '^src/client/[^/]+$' },
    },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: 'node_modules',
    exclude: '\\.test\\.ts$',
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
