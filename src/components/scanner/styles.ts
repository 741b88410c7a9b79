import { css } from 'lit';

export const styles = css`
  .shots {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
    gap: 6px;
  }
  [aria-pressed='true'] {
    outline: 3px solid var(--accent);
    outline-offset: 1px;
  }
  .shot,
  button.shot {
    position: relative;
    aspect-ratio: 1;
    padding: 0;
    border-radius: 6px;
    overflow: hidden;
  }
  .shot.missing {
    display: grid;
    place-items: center;
    border: 1px dashed var(--soft);
  }
  button.wrong {
    border: 3px solid var(--danger);
  }
  .tag {
    min-width: 1.5em;
    border: 1px solid var(--line);
    border-radius: 4px;
    background: Canvas;
    font-size: 0.8em;
    text-align: center;
  }
  button .tag {
    position: absolute;
    inset: 0 auto auto 0;
  }
  .view,
  button.view {
    position: relative;
    width: min(100%, var(--ratio) * 34vh);
    aspect-ratio: var(--ratio);
    margin: auto;
    padding: 0;
    background: #000;
  }
  canvas,
  video,
  svg,
  .mirrored {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .mirrored {
    scale: -1 1;
  }
  path {
    fill: none;
    stroke: #5ef0ff;
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
  path.under {
    stroke: #000;
    stroke-width: 4;
  }
  .shot path {
    stroke-width: 0.6;
  }
  .hint {
    position: absolute;
    inset: auto 0 0;
    padding: 4px;
    background: #000;
    color: #fff;
  }
  button.handle {
    position: absolute;
    width: 44px;
    height: 44px;
    border: 0;
    border-radius: 50%;
    background: radial-gradient(circle, #0000 5px, #5ef0ff 6px 9px, #000 10px 11px, #0000 12px);
    translate: -50% -50%;
    cursor: move;
    touch-action: none;
  }
`;
