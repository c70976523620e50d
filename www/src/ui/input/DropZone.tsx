import { useEffect, useState } from 'preact/hooks';
import { openFile } from '../../state/files';
import { words } from '../../state/settings';

/** Takes a file dropped anywhere on the page. Dragged text is left to the textareas. */
export function DropZone() {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setHovering(event.type === 'dragover');
      if (event.type === 'drop') openFile(event.dataTransfer.files[0]);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag);
  }, []);
  return hovering ? <div class="drop-zone">{words.value.page.dropHere}</div> : null;
}
