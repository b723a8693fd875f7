stdout: |
  4.*
  its own version: true
  an older one with a higher minor: true
  the next: false
  the same extensions: true
  one of them: true
  the start of its name: false
