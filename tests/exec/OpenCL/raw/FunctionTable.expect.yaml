stdout: |
  a core function gives the same: true
  promised, but missing: []
  has a made-up function: false
