package pack.stages.bindings.scrape;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.ToIntFunction;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Param;
import pack.stages.bindings.model.Struct;

/** Parses the C declarations that registries hold as text. */
final class DeclarationParser {
  private static final Set<String> BUILT_IN_WORDS =
      Set.of("unsigned", "signed", "char", "short", "int", "long");

  private final Tokens tokens;
  private final ToIntFunction<String> arrayLength;

  /** {@code arrayLength} evaluates what stands between brackets. */
  DeclarationParser(String text, ToIntFunction<String> arrayLength) {
    tokens = new Tokens(text);
    this.arrayLength = arrayLength;
  }

  /** A parameter, or a command's result and name. An array is a pointer here. */
  Declaration parameter() {
    Declaration declared = declarator(base(), true);
    tokens.expectEnd();
    return declared;
  }

  /** The members that one {@code <member>} declares. */
  List<Struct.Member> member() {
    List<Struct.Member> members = members();
    tokens.take(";");
    tokens.expectEnd();
    return members;
  }

  /** A typedef or a struct; empty for a struct that is only named. */
  Optional<Declaration> type() {
    if (tokens.take("DECLARE_HANDLE")) {
      tokens.expect("(");
      return Optional.of(new Declaration.Plain(tokens.name(), new CType("void", false, 1, 0)));
    }
    boolean typedef = tokens.take("typedef");
    if (atBody()) {
      Declaration.Composite body = composite();
      return Optional.of(
          typedef ? new Declaration.Composite(tokens.name(), body.union(), body.members()) : body);
    }
    CType base = base();
    if (!typedef) {
      tokens.expect(";");
      return Optional.empty();
    }
    Declaration declared = declarator(base, false);
    if (!tokens.take("__attribute__")) {
      tokens.take(";");
      tokens.expectEnd();
    }
    return Optional.of(declared);
  }

  private boolean atBody() {
    return (tokens.peek().equals("struct") || tokens.peek().equals("union"))
        && (tokens.peek(1).equals("{") || tokens.peek(2).equals("{"));
  }

  private Declaration.Composite composite() {
    boolean union = tokens.next().equals("union");
    String tag = tokens.atName() ? tokens.name() : "";
    tokens.expect("{");
    var members = new ArrayList<Struct.Member>();
    while (!tokens.take("}")) {
      members.addAll(members());
      tokens.expect(";");
    }
    return new Declaration.Composite(tag, union, members);
  }

  private List<Struct.Member> members() {
    var members = new ArrayList<Struct.Member>();
    if (atBody()) {
      Declaration.Composite inner = composite();
      if (!inner.union()) {
        throw new Unreadable("it declares a struct inside another");
      }
      for (Struct.Member member : inner.members()) {
        members.add(new Struct.Member(member.name(), member.type(), !members.isEmpty()));
      }
      return members;
    }
    CType base = base();
    do {
      Declaration declared = declarator(base, false);
      if (declared.name().isEmpty()) {
        throw tokens.unexpected();
      }
      members.add(new Struct.Member(declared.name(), typeOf(declared), false));
    } while (tokens.take(","));
    return members;
  }

  private CType base() {
    boolean constant = qualifiers();
    String name;
    if (BUILT_IN_WORDS.contains(tokens.peek())) {
      name = tokens.next();
      while (BUILT_IN_WORDS.contains(tokens.peek())) {
        name += " " + tokens.next();
      }
    } else {
      var _ = tokens.take("struct") || tokens.take("union");
      name = tokens.name();
    }
    return new CType(name, qualifiers() || constant, 0, 0);
  }

  private boolean qualifiers() {
    boolean constant = false;
    while (tokens.peek().equals("const") || tokens.peek().equals("volatile")) {
      constant |= tokens.next().equals("const");
    }
    return constant;
  }

  private Declaration declarator(CType base, boolean parameter) {
    int pointers = 0;
    while (tokens.take("*")) {
      pointers++;
      qualifiers();
    }
    if (tokens.take("(")) {
      return callback(new CType(base.name(), base.constant(), pointers, 0));
    }
    String name = tokens.atName() ? tokens.name() : "";
    int length = 0;
    if (tokens.take("[")) {
      var inside = new StringJoiner(" ");
      while (!tokens.take("]")) {
        inside.add(tokens.next());
      }
      // Some registries put the brackets first: char[64] name.
      name = name.isEmpty() && tokens.atName() ? tokens.name() : name;
      if (parameter) {
        pointers++;
      } else {
        length = arrayLength.applyAsInt(inside.toString());
      }
    }
    return new Declaration.Plain(name, new CType(base.name(), base.constant(), pointers, length));
  }

  private Declaration callback(CType result) {
    if (tokens.atName()) {
      tokens.next(); // the calling convention
    }
    tokens.expect("*");
    String name = tokens.atName() ? tokens.name() : "";
    tokens.expect(")");
    tokens.expect("(");
    var params = new ArrayList<Param>();
    if (tokens.peek(1).equals(")")) {
      tokens.take("void");
    }
    if (!tokens.take(")")) {
      do {
        Declaration param = declarator(base(), true);
        params.add(Param.of(param.name(), typeOf(param)));
      } while (tokens.take(","));
      tokens.expect(")");
    }
    return new Declaration.Callback(name, result, params);
  }

  /** A function pointer that has no name of its own is just a pointer. */
  static CType typeOf(Declaration declared) {
    return declared instanceof Declaration.Plain plain
        ? plain.type()
        : new CType("void", false, 1, 0);
  }
}
