// The `pairfive/engine` entry point. Whatever is exported here is promised to stay.
export type { Analysis, Engine, EngineOptions, LevelRequest, Line, SearchLimits } from './api.ts';
export { createEngine } from './create-engine.ts';
export { LEVELS, type Level } from './levels.ts';
