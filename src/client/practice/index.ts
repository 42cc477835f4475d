export {
  createPracticePage,
  type PracticeIntent,
  type PracticeOptions,
  type PracticeScreen,
} from './page.ts';
export { SITTINGS_KEY } from './sitting.ts';
