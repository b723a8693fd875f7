stdout: |
  [1, 1, 2, 2]
  The watcher saw 3
