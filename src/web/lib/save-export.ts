import { saveFile } from './save-file';

export function saveExport(data: unknown): void {
  saveFile('dorak-data.json', new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' }));
}
