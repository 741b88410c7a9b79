/** The classic script. Its exports become the global `RubikNet`. */
import '../elements.js';

export * from '../index.js';
