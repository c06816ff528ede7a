// The entry of viewer.js.
import { LifeViewer } from './LifeViewer';

LifeViewer.app = document.currentScript?.dataset.app?.replace(/\/$/, '');
// Each embed on a page may bring its own script tag.
if (!customElements.get('life-viewer')) customElements.define('life-viewer', LifeViewer);
