/** A playbook that is a mapping is a graph, and one that is a list is Ansible's plays. */
export type Dialect = 'graph' | 'ansible';
