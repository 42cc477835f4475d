export type { ReviewModel } from './analysis-screen.ts';
export type { Step } from './cursor.ts';
export { type EditorModel, editingDevice } from './editor.ts';
export type { FileSheet } from './file-sheets.ts';
export type { StudyFiles } from './files.ts';
export { createStudyPage, type StudyPageIntent, type StudyPageScreen } from './page.ts';
export type { StudyBoard } from './screen.ts';
