export { MEMORY_HELP as HELP } from '../../../client/memory/help.ts';
export { MemoryOptionsForm as Form } from '../../../client/memory/options.ts';
export { Options } from '../ui/options.tsx';
