import { css, html, nothing, svg } from 'lit';
import type { CSSResultGroup, PropertyDeclarations, TemplateResult } from 'lit';
import type { Point } from '../../model/core/math/vector.js';
import { cellsOf, facesOf, gridThrough } from '../../model/scan/outline/grid.js';
import type { Picture } from '../../model/scan/picture.js';
import type { Photo, Samples } from '../../model/workspace/scanning/photos.js';
import { pixelsOf } from '../../model/workspace/scanning/read-photos.js';
import { StoreElement } from '../base/store-element.js';
import { gridStyles, renderGrid } from './grid-lines.js';

const CELL_CORNERS: readonly Point[] = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
];

/** The colours that were found in a photo, each in its place. */
function renderSamples({ width, height }: Photo, samples: Samples): TemplateResult {
  const cells = facesOf(samples)
    .map(gridThrough)
    .flatMap((grid) =>
      cellsOf(samples.size).map(([x, y]) => CELL_CORNERS.map(([dx, dy]) => grid(x + dx, y + dy))),
    )
    .map(
      (points, cell) =>
        svg`<polygon points=${points.join(' ')} fill="rgb(${samples.colors[cell].join(' ')})" />`,
    );
  return html`<svg viewBox="0 0 ${width} ${height}" aria-hidden="true">${cells}</svg>`;
}

/** `<rubik-photo>` fills its parent with a photo and its grid. Where the pixels are gone, the colours that were found stand in. */
export class PhotoView extends StoreElement {
  static override styles: CSSResultGroup = [
    gridStyles,
    css`
      :host {
        position: absolute;
        inset: 0;
      }
    `,
  ];

  static override properties: PropertyDeclarations = {
    photo: { attribute: false },
    hidesGrid: { attribute: false },
    picture: { state: true },
  };

  declare photo?: Photo;
  declare hidesGrid?: boolean;
  declare private picture?: Picture;
  #fetchedId?: string;
  #drawn?: Picture;

  /** It shows only its properties. */
  protected override storeChanged(): void {}

  protected override willUpdate(): void {
    const id = this.photo?.id;
    if (!id || id === this.#fetchedId) return;
    this.#fetchedId = id;
    this.picture = undefined;
    void pixelsOf(this.store, id).then((picture) => {
      if (id === this.#fetchedId) this.picture = picture;
    });
  }

  protected override render(): TemplateResult | typeof nothing {
    const { photo, picture } = this;
    if (!photo) return nothing;
    return html`<canvas ?hidden=${!picture}></canvas>
      ${!picture && photo.samples ? renderSamples(photo, photo.samples) : nothing}
      ${this.hidesGrid ? nothing : renderGrid(photo, photo.grid)}`;
  }

  protected override updated(): void {
    const { picture } = this;
    const canvas = this.renderRoot.querySelector('canvas');
    if (!picture || !canvas || picture === this.#drawn) return;
    this.#drawn = picture;
    canvas.width = picture.width;
    canvas.height = picture.height;
    const pixels = new ImageData(new Uint8ClampedArray(picture.data), picture.width);
    canvas.getContext('2d')?.putImageData(pixels, 0, 0);
  }
}
