# Two stand-in hosts on this machine. For real ones, drop `connection` and give an address and a username.
hosts:
  - { address: web1, connection: local }
  - { address: web2, connection: local }

tasks:
  - name: Fetch
    command: sleep 0.3; echo "fetched release 42"

  # These three run at once.
  - name: Build assets
    command: sleep 1; echo "12 files"
    depends_on: [Fetch]
  - name: Migrate
    command: sleep 0.6; echo "schema is at 7"
    depends_on: [Fetch]
  - name: Check disk
    command: df -h . | tail -n 1

  - name: Restart
    command: echo "serving release 42"
    depends_on: [Build assets, Migrate, Check disk]
    timeout: 30
