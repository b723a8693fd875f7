stdout: |
  100 steps or more: [27, 31]
