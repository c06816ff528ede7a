// The entry of viewer.js.
import { importLater, later } from '../later';
import { LifeViewer } from './LifeViewer';

const script = document.currentScript as HTMLScriptElement | null;
const app = (LifeViewer.app = script?.dataset.app?.replace(/\/$/, ''));
// The app's own pages name no app, and load this file from among its others.
const built = app ? `${app}/assets/build` : /^.*\/assets\/build(?=\/viewer\/)/.exec(script?.src ?? '')?.[0];
if (built) {
  LifeViewer.fullWorker = `${built}/viewer/full-worker.js?v=${LATER_VERSION}`;
  later.tilings = () => importLater(`${built}/later/tilings.js?v=${LATER_VERSION}`);
}
// Each embed on a page may bring its own script tag.
if (!customElements.get('life-viewer')) customElements.define('life-viewer', LifeViewer);
