import java.lang.foreign.Arena;
import pack.longs.LNG;
import pack.longs.lng_nest;
import pack.longs.lng_visitor;

/** Passes C's long to a library and back, in every way there is. */
final class Longs {
  private Longs() {}

  public static void main(String[] arguments) {
    try (Arena arena = Arena.ofConfined()) {
      System.out.println("results: " + LNG.lngNegate(5) + " " + LNG.lngFlip(0));
      long visited =
          LNG.lngVisit(
              lng_visitor.allocate(
                  arena,
                  (first, second) -> {
                    System.out.println("callback: " + first + " " + second);
                    return first;
                  }));
      System.out.println("its result: " + visited);
      lng_nest nest = lng_nest.allocate(arena);
      nest.pair().first(-1);
      LNG.lngAdvance(nest.segment());
      System.out.println("members: " + nest.pair().second() + " " + nest.last());
    }
  }
}
