import { css } from 'lit';

export const checkStyles = css`
  /* Room for the four tools beside the face. */
  .check {
    --least: 172px;
  }
  .painting {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 26%;
    gap: 4px;
  }
  rubik-face-editor {
    height: auto;
  }
  .card .answers > button {
    flex: 1;
    height: 56px;
    padding: 0 6px;
    line-height: 1.1;
  }
  .answers > button:not(.primary) {
    font-size: 0.85em;
  }
  rubik-brush-colors::part(opener) {
    width: 100%;
    min-height: 44px;
  }
  .others > button,
  rubik-brush-colors::part(opener) {
    padding-inline: 4px;
  }
  /* It keeps its room, so that Solve it comes where the last answer was. */
  a[inert] {
    visibility: hidden;
  }
  rubik-net::part(caption) {
    display: none;
  }
  /* Its height is fixed, so that the net stays under the finger as faults come and go. */
  .advice {
    height: 7.1em;
    overflow-y: auto;
    font-size: 0.93em;
  }
  rubik-net::part(stage) {
    touch-action: none;
  }
  a {
    color: var(--accent);
    line-height: 24px;
    text-align: center;
  }
  @media (max-width: 759px) {
    .painting rubik-net {
      pointer-events: none;
    }
    .cube:has(.wide-net) {
      container-type: size;
    }
    .wide-net {
      grid-template-columns: minmax(0, 1fr) 40%;
    }
    @container (min-height: 230px) {
      .wide-net {
        grid-template: minmax(0, 1fr) 38% / minmax(0, 1fr);
      }
    }
  }
  @media (max-height: 480px) and (min-width: 560px) {
    .check .card {
      --gap: 4px;
    }
    .check .card > .big,
    .check .card .answers > button {
      height: 44px;
      min-height: 44px;
    }
    .advice {
      height: 5.7em;
    }
  }
  @media (min-width: 760px) and (min-height: 481px) {
    .advice {
      height: 8.4em;
    }
    .painting {
      grid-template: minmax(0, 1fr) minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
`;
