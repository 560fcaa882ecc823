import { render } from 'preact';
import { addStyles } from '../browser/theme.js';
import type { PageData } from './page-data.js';
import page from './page.css';
import { Page } from './page.js';
import timeline from './timeline.css';

const data = JSON.parse(document.getElementById('data')!.textContent) as PageData;
document.title = data.report ? 'Startup report' : 'Task graph';
addStyles(page, timeline);
render(<Page {...data} />, document.body.appendChild(document.createElement('div')));
