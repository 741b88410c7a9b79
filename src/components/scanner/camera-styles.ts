import { css } from 'lit';
import { FRAME_RATIO } from './camera-stream.js';

/** The picture and its words are dark in either theme, and keep their size whatever they show. */
export const cameraStyles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / 100%;
    height: var(--camera-height, clamp(220px, 45vh, 360px));
    border-radius: 12px;
    background: #16181c;
    color: #fff;
    overflow: hidden;
    position: relative;
    container-type: size;
  }
  button {
    position: relative;
    padding: 0;
    border: 0;
    border-radius: 12px 12px 0 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:focus-visible {
    outline: none;
  }
  button:focus-visible .take {
    outline: 2px solid #8ab8ff;
    outline-offset: 2px;
  }
  .room {
    position: absolute;
    inset: 0;
    container-type: size;
  }
  .frame {
    position: absolute;
    inset: 0;
    width: min(100cqw, 100cqh * ${FRAME_RATIO});
    height: min(100cqh, 100cqw / ${FRAME_RATIO});
    margin: auto;
  }
  .mirrored {
    scale: -1 1;
  }
  .frame video {
    object-fit: cover;
  }
  .frame.taken path:not(.under) {
    stroke: #6ef29a;
  }
  .frame.seen svg {
    opacity: 0.45;
  }
  .take {
    position: absolute;
    inset: auto 8px 8px auto;
    padding: 4px 10px;
    border: 1px solid #fff6;
    border-radius: 16px;
    background: #16181c;
    font-size: 0.8em;
  }
  .progress {
    height: 6px;
    background: #ffffff26;
  }
  .progress > div {
    height: 100%;
    background: #5ef0ff;
    transform-origin: left;
  }
  .progress.taken > div {
    background: #6ef29a;
  }
  p {
    display: grid;
    place-content: center;
    height: calc(2lh + 8px);
    padding: 0 8px;
    line-height: 1.2;
    text-align: center;
  }
  /* Where it is low, the words stand beside the picture. */
  @container (aspect-ratio > 2) {
    .room {
      right: 40%;
    }
    p {
      position: absolute;
      inset: 0 0 40px 60%;
      height: auto;
      font-size: 0.85em;
      pointer-events: none;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    .progress > div {
      transition: scale 80ms linear;
    }
    .frame.taken video {
      animation: flash 300ms ease-out;
    }
  }
  @keyframes flash {
    from {
      filter: brightness(1.8);
    }
  }
  @media (forced-colors: active) {
    .progress {
      forced-color-adjust: none;
    }
  }
`;
