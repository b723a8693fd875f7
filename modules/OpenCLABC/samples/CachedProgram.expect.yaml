runs:
  - stdout: |
      Built from source
      [1, 4, 9, 16]
  - stdout: |
      Loaded from the cache
      [1, 4, 9, 16]
