// The entry of each of the Search page's workers.
import { expose } from 'comlink';
import { searchBatch } from '../../search/batch';

expose(searchBatch);
