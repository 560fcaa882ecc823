import { Launcher, type ITask, type LaunchContext } from 'factotum';

type Route = (query: URLSearchParams, body: string) => unknown;

@Launcher({ launchName: 'Routes', dependencies: ['Store', 'SearchIndex'], optionalDependencies: ['Metrics'] })
export class Routes implements ITask {
  onLaunch(context: LaunchContext) {
    const store = context.get('Store');
    const index = context.get('SearchIndex');
    const metrics = context.find('Metrics');

    const routes = new Map<string, Route>();
    routes.set('GET /search', (query) => index.search(query.get('q') ?? ''));
    routes.set('POST /notes', async (_, note) => {
      await store.add(note);
      index.add(note);
      return { notes: store.notes.length };
    });
    routes.set('GET /export.json', async () => (await context.launch('Export'))());
    if (metrics) routes.set('GET /metrics', metrics);
    return routes;
  }
}
