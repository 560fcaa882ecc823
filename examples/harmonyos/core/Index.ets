export { Names } from './src/main/ets/Names';
export { Config, Settings } from './src/main/ets/Config';
export { Storage } from './src/main/ets/Storage';
