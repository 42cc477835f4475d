// The editor has an index of its own, so that a front end without one bundles none of it.
export type { Crop, EditorDevice, FilePicker } from './device.ts';
export type { DraftScreen, PairRow, SideCell, StyleFields } from './draft-screen.ts';
export { type FileTools, loadDeckEditor } from './editor.ts';
export type { PictureButton, PicturesScreen } from './pictures-sheet.ts';
export type { RecordScreen } from './record-sheet.ts';
export type { ShareScreen } from './share-sheet.ts';
export type { CropScreen, SideScreen } from './side-sheet.ts';
export type { TopicsScreen } from './topics-sheet.ts';
