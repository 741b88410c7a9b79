import { serve } from '../worker/serve.js';
import { carryOut } from './batches.js';
import type { Order, Slice } from './jobs.js';

serve<Order, never, Slice>(carryOut);
