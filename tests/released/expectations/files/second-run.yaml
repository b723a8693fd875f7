runs:
  - stderr: three
  - stderr: four
