import { css } from 'lit';

/** Every step has the same rows, so that nothing moves from one to the next. */
export const styles = css`
  :host {
    flex: 1;
    min-height: 440px;
    container-type: size;
  }
  @media (max-height: 480px) {
    :host {
      min-height: 280px;
    }
  }
  .lost {
    display: grid;
    grid-template: minmax(90px, 1fr) auto / minmax(0, 1fr);
    gap: 8px;
    height: 100%;
  }
  .stage {
    position: relative;
    display: grid;
    place-items: center;
    container-type: size;
  }
  canvas {
    width: min(100cqmin, 460px);
    height: min(100cqmin, 460px);
    object-fit: contain;
  }
  .question canvas {
    width: min(94cqmin, 380px);
    height: min(94cqmin, 380px);
  }
  .looking canvas {
    opacity: 0.4;
  }
  rubik-camera {
    width: 100%;
    --camera-height: min(100cqh, 480px);
  }
  .card {
    display: grid;
    gap: 8px;
  }
  .told {
    height: 8.9em;
    overflow-y: auto;
    line-height: 1.35;
  }
  h2 {
    margin: 0 0 4px;
    font-size: 1.25em;
    font-weight: 600;
  }
  .color {
    padding: 0 0.3em;
    border-radius: 5px;
    box-shadow: 0 0 0 1px var(--line);
  }
  .row {
    flex-wrap: nowrap;
    gap: 8px;
  }
  .row > * {
    flex: 1;
    min-height: 44px;
    padding: 0 6px;
    line-height: 1.15;
  }
  .answers {
    min-height: 56px;
  }
  .answers > button {
    min-height: 56px;
    font-size: 1.05em;
  }
  .answers > progress {
    min-height: 0;
    height: 12px;
    padding: 0;
    accent-color: var(--accent);
  }
  .quiet {
    border-color: transparent;
    background: none;
    color: var(--accent);
    font-size: 0.92em;
  }
  @container (min-width: 540px) and (min-aspect-ratio: 1) {
    .lost {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(420px, 56%);
      gap: 16px;
    }
    .card {
      align-self: center;
    }
  }
  @container (min-width: 696px) and (min-height: 400px) and (min-aspect-ratio: 1) {
    .card {
      gap: 14px;
      padding: 24px;
      border: 1px solid var(--line);
      border-radius: 16px;
      background: light-dark(#fff, #ffffff0a);
    }
    .told {
      height: 9.6em;
    }
    h2 {
      margin-bottom: 8px;
      font-size: 1.5em;
    }
  }
`;
