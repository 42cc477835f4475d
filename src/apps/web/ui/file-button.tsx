import './workspace.css';
import type { VNode } from 'preact';
import type { IconName } from '../../../client/shell/index.ts';
import { Icon } from './icon.tsx';

interface FileButtonProps {
  icon: IconName;
  label: string;
  accept?: string;
  multiple?: boolean;
  /** Asks for a folder. */
  webkitdirectory?: boolean;
  onFiles(files: File[]): void;
}

export function FileButton({ icon, label, onFiles, ...kinds }: FileButtonProps): VNode {
  const take = (input: HTMLInputElement): void => {
    onFiles([...(input.files ?? [])]);
    // Or choosing the same file again, once it is mended, would be no change.
    input.value = '';
  };
  return (
    <label class="button file-button">
      <Icon name={icon} />
      {label}
      <input type="file" {...kinds} onChange={({ currentTarget }) => take(currentTarget)} />
    </label>
  );
}

interface DropHandlers {
  onDragOver(event: DragEvent): void;
  onDrop(event: DragEvent): void;
}

/** For an element that takes dropped files. Dropped text is left to the browser. */
export function dropZone(onFiles: (files: File[]) => void): DropHandlers {
  return {
    onDragOver: (event) => event.preventDefault(),
    onDrop(event) {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      onFiles(files);
    },
  };
}
