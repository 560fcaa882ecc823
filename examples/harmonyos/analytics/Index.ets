export { Analytics } from './src/main/ets/Analytics';
