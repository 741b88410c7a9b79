/** `rubik-net.global.js`: every element, and the global `RubikNet`. */
import '../elements.js';
import * as api from './api.js';

Object.assign(globalThis, { RubikNet: { ...api } });
