stdout: |
  java.lang.IllegalStateException: from the callback
  still running: [5]
