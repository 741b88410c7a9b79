/**
 * Shows the one `[data-job]` of a page that its address names after the `#`, or else the first, and marks
 * the link to it. The others stay in the page, so switching loses nothing.
 */
export function showJob(): void {
  const jobs = [...document.querySelectorAll<HTMLElement>('[data-job]')];
  const chosen = jobs.find(({ dataset }) => `#${dataset.job}` === location.hash) ?? jobs[0];
  for (const job of jobs) {
    const isChosen = job === chosen;
    const link = document.querySelector(`a[href="#${job.dataset.job}"]`);
    for (const element of [job, ...job.querySelectorAll('solve-my-cube, learn-job')])
      element.toggleAttribute('hidden', !isChosen);
    job.inert = !isChosen;
    if (link) link.ariaCurrent = isChosen ? 'page' : null;
    if (isChosen) document.title = `${link?.textContent?.trim()} · rubik-net`;
  }
}
