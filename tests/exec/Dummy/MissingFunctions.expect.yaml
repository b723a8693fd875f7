stdout: |
  dumCuontBoxes is not available: libdummy.so cannot be loaded. Install it, or set -Dpack.dummy.library=PATH.
  driver: count up to 2
  dumShake is not available: the driver does not provide it
  true false
  [DUM_VERSION_1_0, DUM_LITE_VERSION_1_0] []
  dumCuontBoxes is not available: the driver does not provide it
