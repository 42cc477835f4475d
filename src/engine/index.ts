// The `pairfive/engine` entry point. Whatever is exported here is promised to stay.
export {
  type Analysis,
  createEngine,
  type Engine,
  type EngineOptions,
  type LevelRequest,
  type SearchLimits,
} from './engine.ts';
export { LEVELS, type Level } from './levels.ts';
