import { register } from '../base/register.js';
import { RubikIsoViews } from './iso-views.js';

register('rubik-iso-views', RubikIsoViews);

export { RubikIsoViews };

declare global {
  interface HTMLElementTagNameMap {
    'rubik-iso-views': RubikIsoViews;
  }
}
