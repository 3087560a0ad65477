// The analysis board loads this file when a game is first imported or exported.
export { ExportDialog } from './ExportDialog';
export { ImportDialog } from './ImportDialog';
