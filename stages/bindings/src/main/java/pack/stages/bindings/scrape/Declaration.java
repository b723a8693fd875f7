package pack.stages.bindings.scrape;

import java.util.List;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Param;
import pack.stages.bindings.model.Struct;

/** What a piece of C declares. The name is empty where C allows none. */
sealed interface Declaration {
  String name();

  /** A variable, or an array of them. */
  record Plain(String name, CType type) implements Declaration {}

  /** A pointer to a function. */
  record Callback(String name, CType result, List<Param> params) implements Declaration {}

  /** A struct or union, with its body. */
  record Composite(String name, boolean union, List<Struct.Member> members)
      implements Declaration {}
}
