// The editor has an index of its own, so that a front end without one bundles none of it.
export type { Crop, EditorDevice, FilePicker } from './device.ts';
export type { DraftScreen, PairRow, SideCell, StyleFields } from './draft-screen.ts';
export { loadDeckEditor } from './editor.ts';
export type { CropScreen, SideScreen } from './side-sheet.ts';
