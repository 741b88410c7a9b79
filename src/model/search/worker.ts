import { serve } from '../worker/serve.js';
import { carryOut } from './batches.js';
import type { SearchRequest, Batch } from './jobs.js';

serve<SearchRequest, never, Batch>(carryOut);
