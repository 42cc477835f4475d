// Every kind of room, each exported under the name that its setup has in `game`.
export { gomoku } from './gomoku/kind.ts';
export { homework } from './homework/kind.ts';
export { memory } from './memory/kind.ts';
export { race } from './race/kind.ts';
