needs: {version: "1.2"}
stdout: |
  [7, 14, 21]
  [7, 14, 21]
