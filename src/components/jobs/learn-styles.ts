import { css } from 'lit';

/** The tutor's `data-screen` says what it shows, and so how much room the cube can have. */
export const styles = css`
  .job {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 'views' max(120px, 26%, min(36%, 100% - 490px)) 'card' minmax(0, 1fr) / minmax(
        0,
        1fr
      );
    gap: 4px;
    padding: 4px 12px 8px;
  }
  .views {
    display: flex;
    grid-area: views;
    gap: 0 4px;
    min-height: 0;
  }
  .view {
    position: relative;
    flex: 1;
  }
  .view > * {
    position: absolute;
    inset: 0;
  }
  .net,
  .far,
  .puzzles {
    display: none;
  }
  rubik-net::part(caption) {
    display: none;
  }
  rubik-net::part(stage),
  rubik-3d::part(stage) {
    touch-action: none;
  }
  rubik-tutor {
    grid-area: card;
    overflow-y: auto;
    margin: -3px;
    padding: 3px;
    font-size: 0.95em;
  }
  rubik-tutor a {
    align-content: center;
    min-height: 40px;
    padding: 0 6px;
    color: var(--accent);
    font-size: 0.9em;
  }

  .job:has([data-screen='course']) .puzzles {
    display: grid;
    flex: 1;
    grid-template-columns: 1fr 1fr;
    align-content: center;
    gap: 4px;
  }
  .puzzles button {
    display: grid;
    justify-items: center;
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: none;
    color: inherit;
    font: inherit;
    font-size: 0.75em;
    cursor: pointer;
    touch-action: manipulation;
  }
  .puzzles [aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
    color: var(--accent);
    font-weight: 600;
  }
  .puzzles canvas {
    width: 36px;
  }

  /* A small screen has no net. The cube is large, and while a piece is looked for, its far side stands in a corner. */
  @media (max-width: 759px), (max-height: 599px) {
    .job:has([data-screen~='lesson']:not([data-screen~='turns'])) .far {
      display: block;
      flex: none;
      align-self: end;
      width: 92px;
      margin: 0;
      font-size: 0.7em;
      text-align: center;
      pointer-events: none;
    }
  }
  @media (max-width: 759px) and (min-height: 481px), (max-width: 559px) {
    .job:has([data-screen~='lesson']) {
      grid-template-rows: minmax(34%, 1fr) minmax(0, auto);
    }
    /* While turns are made, the cube keeps its size whatever the words. */
    .job:has([data-screen~='turns']) {
      grid-template-rows: minmax(34%, 1fr) 250px;
    }
    .job:has([data-screen~='try']) {
      grid-template-rows: minmax(34%, 1fr) minmax(0, 350px);
    }
  }
  @media (min-width: 760px), (max-height: 480px) and (min-width: 560px) {
    .job {
      grid-template: 'views card' minmax(0, 1fr) / minmax(0, 1fr) min(480px, 60%);
      gap: 0 16px;
    }
    .views {
      flex-direction: column;
    }
    .job:has([data-screen='course']) .puzzles {
      flex: none;
      grid-template-columns: none;
      grid-auto-columns: minmax(0, 92px);
      grid-auto-flow: column;
      justify-content: center;
    }
  }
  @media (min-width: 760px) and (min-height: 600px) {
    .job {
      max-width: 1400px;
      margin-inline: auto;
      padding: 2vh 32px;
    }
    .views {
      gap: 8px;
    }
    .view {
      flex: 3;
    }
    .net {
      display: block;
      flex: 2;
    }
    .puzzles {
      order: -1;
    }
    .puzzles button {
      font-size: 0.85em;
    }
    .puzzles canvas {
      width: 48px;
    }
    rubik-tutor {
      align-self: center;
      gap: 12px;
      height: min(760px, 100%);
      padding: 20px;
      border: 1px solid var(--line);
      border-radius: 16px;
      background: light-dark(#fff, #ffffff0a);
      font-size: 1.05em;
    }
  }
  /* I'm lost has pictures of its own. */
  .job:has([data-screen='lost']) {
    grid-template: 'card' minmax(0, 1fr) / minmax(0, 1fr);
    max-width: 1100px;
  }
  .job:has([data-screen='lost']) .views {
    display: none;
  }
  rubik-tutor[data-screen='lost'] {
    padding: 3px;
    border: 0;
    background: none;
    font-size: 1em;
  }
  @media print {
    .job {
      position: static;
      display: block;
    }
    .views {
      flex-direction: row;
      height: 70mm;
    }
    .net {
      display: block;
    }
    .far,
    .puzzles {
      display: none !important;
    }
    rubik-tutor {
      height: auto;
      border: 0;
    }
    rubik-tutor::part(button) {
      display: none;
    }
  }
`;
