const KEY = 'rubik-net panel';

/**
 * Opens the side panel that this tab had open before a reload. Like the job, that belongs to the tab: in
 * the work or the person, a look round in one tab would change what another shows or has stored.
 */
export function keepOpenPanel(): void {
  const panels = [...document.querySelectorAll<HTMLDetailsElement>('details[name=panel]')];
  let storage: Storage;
  try {
    storage = sessionStorage;
  } catch {
    // Storage is blocked, which the banner reports.
    return;
  }
  const kept = storage.getItem(KEY);
  if (kept !== null) panels.forEach((panel, index) => (panel.open = index === Number(kept)));
  addEventListener('pagehide', () => {
    try {
      storage.setItem(KEY, String(panels.findIndex(({ open }) => open)));
    } catch {
      // Storage is full, and the user's work needs the room more.
    }
  });
}
