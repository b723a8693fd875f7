stdout: |
  CL_COMMAND_FILL_BUFFER has called back: false
  true CL_COMPLETE
  java.lang.IllegalStateException: from the callback
  [6, 6]
  in order: true
