import { useState } from 'preact/hooks';
import { useListener } from '../common/hooks';
import { openFile } from '../files';
import { common, page } from '../page';

/** Takes a file dropped anywhere on the page. Dragged text is left to the textareas. */
export function DropZone() {
  const [isHovering, setHovering] = useState(false);
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setHovering(event.type === 'dragover');
    if (event.type === 'drop') openFile(event.dataTransfer.files[0], page.files.drop);
  }
  useListener('dragover', onDrag);
  useListener('dragleave', onDrag);
  useListener('drop', onDrag);
  return isHovering ? <div class="drop-zone">{common().dropHere}</div> : null;
}
