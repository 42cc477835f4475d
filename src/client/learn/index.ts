export { createLearnPage } from './page.ts';
