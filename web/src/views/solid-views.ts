// The views that need three.js, which is most of the page's weight. They are fetched together, when first wanted.
export { GlobeView } from "./globe/globe-view";
export { TowerView } from "./tower/tower-view";
