# Also runs under ansible-playbook, with the same result.
- name: Inspect the web servers
  hosts: web
  gather_facts: no
  vars:
    programs: [sh, no-such-program]
  tasks:
    - name: Ask for the kernel
      command: uname -s
      register: kernel
      changed_when: false

    - name: Look for programs
      shell: command -v {{ item | quote }}
      loop: '{{ programs }}'
      register: found
      changed_when: false
      failed_when: false

    - name: Say what is missing
      debug:
        msg: '{{ inventory_hostname }} ({{ kernel.stdout | lower }}, {{ tier }}) lacks {{ programs[1] }}'
      when: found.results[1].rc != 0
