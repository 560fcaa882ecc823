import { addStyles } from '@factotum/viewer/browser/index';
import { render } from 'preact';
import styles from './monitor.css';
import { Session } from './session.js';

addStyles(styles);
render(<Session />, document.body.appendChild(document.createElement('div')));
