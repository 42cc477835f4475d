export { createGomokuPage } from './page.ts';
export type { GomokuPageIntent, GomokuPageScreen } from './page-screen.ts';
