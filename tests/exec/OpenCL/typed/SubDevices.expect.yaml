needs: {version: "1.2"}
stdout: |
  one for each compute unit: true
  compute units: 1
  knows its parent: true
