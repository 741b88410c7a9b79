export { RubikScope } from './components/scope/define.js';
export { RubikBanner } from './components/banner/define.js';
export { RubikControls } from './components/controls/define.js';
export { RbkEditor } from './components/editor/define.js';
export { RubikIsoViews } from './components/iso-views/define.js';
export { RubikNet } from './components/net/define.js';
export type { RubikErrorDetail } from './components/shared/store-provider.js';
