import { appTasks } from '@ohos/hvigor-ohos-plugin';
import { factotumAppPlugin } from 'factotum/hvigor';

export default { system: appTasks, plugins: [factotumAppPlugin()] };
