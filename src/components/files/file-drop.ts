/** A listener for `dragover` and `drop` that takes dropped files before anything inside does. */
export function fileDrop(take: (files: File[]) => void): EventListenerObject & { capture: true } {
  return {
    capture: true,
    handleEvent(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      const files = [...event.dataTransfer.files];
      if (event.type === 'drop' && files.length) take(files);
    },
  };
}
