import { css } from 'lit';

export const enterStyles = css`
  .enter .card .row > .primary,
  rubik-photo-panel::part(main) {
    flex-basis: 100%;
  }
  @media (max-width: 759px) {
    .job:has([in-use]) {
      grid-template-rows: auto 0 auto;
      align-content: start;
    }
    .job:has([in-use]) .cube {
      visibility: hidden;
    }
  }
`;
