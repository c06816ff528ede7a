// The entry of the viewers' workers. Each holds the games of several viewers.
import { expose } from 'comlink';
import { ViewerGame } from './ViewerGame';

expose(ViewerGame);
