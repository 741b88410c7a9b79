import { css } from 'lit';

export const enterStyles = css`
  .enter .card .row > .primary,
  rubik-photo-panel::part(main) {
    flex-basis: 100%;
  }
  /* The large cube stands in for the panel's own. */
  rubik-photo-panel::part(cube) {
    display: none;
  }
  .cube > rubik-seen-cube {
    position: absolute;
  }
  rubik-photo-panel::part(outcome) {
    height: 6em;
  }
  /* The camera's picture or an open photo takes the room, and the cube stands small beside the words. */
  @media (max-width: 559px), (max-width: 759px) and (min-height: 481px) {
    .job:has([large]) {
      grid-template-rows: auto 0 auto;
      align-content: start;
    }
    .job:has([large]) .cube {
      visibility: hidden;
    }
    [large]::part(cube) {
      display: block;
    }
    [large] {
      --camera-height: clamp(200px, 100dvh - 330px, 480px);
    }
  }
  .card:has([large]) > :is(h2, .row) {
    display: none;
  }
  @media (max-height: 480px) and (min-width: 560px) {
    [large] {
      --camera-height: max(150px, 100dvh - 192px);
    }
    .enter .card .row > .primary {
      flex-basis: auto;
    }
    rubik-photo-panel::part(outcome) {
      height: 4.8em;
    }
  }
`;
