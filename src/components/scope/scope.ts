import { html } from 'lit';
import type { CSSResultGroup, TemplateResult } from 'lit';
import { StoreProvider } from '../base/store-provider.js';
import { baseStyles } from '../styles/base.js';

/**
 * Gives the elements inside it a store of their own. Changing `puzzle`, `hold`, `facelets` or
 * `setup-alg` starts afresh.
 *
 * @tag rubik-scope
 * @slot - The elements that share the store, and anything else.
 * @csspart error - The message about a wrong attribute.
 * @csspart warning - A message about notation that may mean something else, or about what a wrong one may mean.
 * @fires {CustomEvent<RubikErrorDetail>} rubik-error - An attribute is wrong, and is ignored.
 * @fires {CustomEvent<RubikWarningDetail>} rubik-warning - An algorithm may have been meant otherwise, as `detail.fix` says it.
 */
export class RubikScope extends StoreProvider {
  static override styles: CSSResultGroup = baseStyles;

  protected override render(): TemplateResult {
    return html`${this.renderProblems()}<slot></slot>`;
  }
}
