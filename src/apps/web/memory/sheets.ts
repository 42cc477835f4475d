export { MEMORY_HELP as HELP } from '../../../play/memory/help.ts';
export { MemoryOptionsForm as Form } from '../../../play/memory/options.ts';
export { Options } from '../ui/options.tsx';
