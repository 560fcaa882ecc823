import type { GraphModel } from '../graph-model.js';
import type { Report } from '../launch/analyse.js';

/** What the page is given: a graph alone, or the report of a launch. */
export type PageData = { graph: GraphModel; report?: undefined } | { graph?: undefined; report: Report };
