// The entry of viewer.js.
import { importLater, later } from '../later';
import { LifeViewer } from './LifeViewer';

LifeViewer.app = document.currentScript?.dataset.app?.replace(/\/$/, '');
if (LifeViewer.app) later.tilings = () => importLater(`${LifeViewer.app}/assets/build/later/tilings.js`);
// Each embed on a page may bring its own script tag.
if (!customElements.get('life-viewer')) customElements.define('life-viewer', LifeViewer);
