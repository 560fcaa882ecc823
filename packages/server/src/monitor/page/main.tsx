import { addStyles } from '@factotum/viewer/browser/index';
import { render } from 'preact';
import forms from './forms.css';
import monitor from './monitor.css';
import { Session } from './session.js';

addStyles(monitor, forms);
render(<Session />, document.body.appendChild(document.createElement('div')));
