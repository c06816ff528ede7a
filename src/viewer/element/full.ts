// The entry of the full viewer, which fetches no code.
import { later } from '../later';
import * as tilings from '../rare/tilings';
import './main';

later.tilings = async () => tilings;
