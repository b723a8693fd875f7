import static pack.dummy.DUM.*;

import pack.dummy.MissingFunctionException;

void main() {
  attempt(() -> dumCountBoxes(1));
  Boxes.install();
  attempt(() -> dumCountBoxes(2));
  attempt(() -> dumShake());
  IO.println(isAvailable("dumMix") + " " + isAvailable("dumShake"));
  IO.println(providersOf("dumMix") + " " + providersOf("dumMi"));
  load(_ -> 0);
  attempt(() -> dumCountBoxes(3));
}

void attempt(Runnable call) {
  try {
    call.run();
  } catch (MissingFunctionException e) {
    IO.println(e.getMessage());
  }
}
