package pack.stages.bindings.raw;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import pack.stages.bindings.source.Code;

/**
 * Emits one class for each distinct signature. Linking costs milliseconds, so each class links when
 * it is first used, and all the commands of one signature share it.
 */
final class Signatures {
  private final Map<String, List<Carrier>> used = new TreeMap<>();

  /** The class for a result and parameters, which come in that order. */
  String holder(List<Carrier> carriers) {
    String letters = letters(carriers);
    used.putIfAbsent(letters, carriers);
    return "Signatures." + letters;
  }

  static String letters(List<Carrier> carriers) {
    var letters = new StringBuilder();
    for (Carrier carrier : carriers) {
      letters.append(carrier.letter());
    }
    return letters.toString();
  }

  String emit() {
    var holders = new StringBuilder();
    used.forEach((letters, carriers) -> holders.append(emit(letters, carriers)));
    return Code.with("holders", holders)
        .fill(
            """
            /** One class for each signature, linked when it is first used. */
            final class Signatures {
              private Signatures() {}
              $holders$
            }
            """);
  }

  private static String emit(String letters, List<Carrier> carriers) {
    var params = new StringBuilder();
    var args = new StringBuilder();
    for (int i = 1; i < carriers.size(); i++) {
      params.append(", ").append(carriers.get(i).java()).append(" a").append(i);
      args.append(", a").append(i);
    }
    Carrier result = carriers.getFirst();
    Code code =
        Code.with("name", letters)
            .and("result", result.java())
            .and("params", params)
            .and("args", args);
    code.and("return", result == Carrier.VOID ? "" : "return (" + result.java() + ") ");
    return code.fill(
        """

        static final class $name$ {
          private static final MethodHandle HANDLE = Native.downcall("$name$");

          static $result$ call(long function$params$) {
            try {
              $return$HANDLE.invokeExact(MemorySegment.ofAddress(function)$args$);
            } catch (Throwable e) {
              throw Native.unchecked(e);
            }
          }
        }
        """);
  }
}
