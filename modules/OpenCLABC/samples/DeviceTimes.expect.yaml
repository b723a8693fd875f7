stdout: |
  result: 4
  * ms  fill CLArray[256 x int] with 1
  * ms  doubling: launch twice(x = CLArray[256 x int]) over 256
  * ms  doubling: launch twice(x = CLArray[256 x int]) over 256
  * ms  read CLArray[256 x int]
