package pack.stages.bindings.scrape;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Scalar;
import pack.stages.bindings.model.Types;

/** Evaluates the C expressions of enumerants, which may name each other in any order. */
final class Evaluator {
  private static final int MOST_NESTING = 200;

  /** Binary operators, from the loosest to the tightest. */
  private static final List<List<String>> LEVELS =
      List.of(
          List.of("|"),
          List.of("^"),
          List.of("&"),
          List.of("<<", ">>"),
          List.of("+", "-"),
          List.of("*", "/", "%"));

  private final Map<String, String> expressions;
  private final Types types;
  private final Map<String, Constant> known = new HashMap<>();
  private int nesting;

  Evaluator(Map<String, String> expressions, Types types) {
    this.expressions = expressions;
    this.types = types;
    known.put("SIZE_MAX", new Constant.Whole(-1, Scalar.U64));
  }

  Constant evaluate(String expression) {
    var tokens = new Tokens(expression);
    Constant value = binary(tokens, 0);
    tokens.expectEnd();
    return value;
  }

  private Constant binary(Tokens tokens, int level) {
    if (level == LEVELS.size()) {
      return operand(tokens);
    }
    Constant value = binary(tokens, level + 1);
    while (LEVELS.get(level).contains(tokens.peek())) {
      value = value.apply(tokens.next(), binary(tokens, level + 1));
    }
    return value;
  }

  private Constant operand(Tokens tokens) {
    try {
      if (++nesting > MOST_NESTING) {
        throw new Unreadable("its value refers to itself, or nests too deep");
      }
      return unary(tokens);
    } finally {
      nesting--;
    }
  }

  private Constant unary(Tokens tokens) {
    var minusOne = new Constant.Whole(-1, Scalar.I32);
    if (tokens.take("+")) {
      return operand(tokens);
    } else if (tokens.take("-")) {
      return operand(tokens).apply("*", minusOne);
    } else if (tokens.take("~")) {
      return operand(tokens).apply("^", minusOne);
    } else if (tokens.take("(")) {
      if (tokens.atName() && !isConstant(tokens.peek())) {
        Scalar type = typeUpTo(")", tokens);
        return operand(tokens).cast(type);
      }
      return upToParenthesis(tokens);
    } else if (tokens.take("EGL_CAST")) {
      tokens.expect("(");
      Scalar type = typeUpTo(",", tokens);
      return upToParenthesis(tokens).cast(type);
    } else if (tokens.atName()) {
      return named(tokens.name());
    }
    String token = tokens.peek();
    if (token.length() > 1
        && token.startsWith("\"")
        && token.endsWith("\"")
        && !token.contains("\\")) {
      return new Constant.Text(tokens.next().substring(1, token.length() - 1));
    } else if (token.isEmpty() || "0123456789.".indexOf(token.charAt(0)) < 0) {
      throw tokens.unexpected();
    }
    return Constant.literal(tokens.next());
  }

  private Constant upToParenthesis(Tokens tokens) {
    Constant value = binary(tokens, 0);
    tokens.expect(")");
    return value;
  }

  private Scalar typeUpTo(String end, Tokens tokens) {
    var words = new StringJoiner(" ").add(tokens.name());
    while (tokens.atName()) {
      words.add(tokens.name());
    }
    var type = new CType(words.toString(), false, tokens.take("*") ? 1 : 0, 0);
    Scalar scalar =
        types
            .scalar(type)
            .filter(found -> found != Scalar.VOID)
            .orElseThrow(() -> new Unreadable("nothing defines " + words));
    tokens.expect(end);
    return scalar;
  }

  private boolean isConstant(String name) {
    return known.containsKey(name) || expressions.containsKey(name) || name.equals("EGL_CAST");
  }

  private Constant named(String name) {
    Constant value = known.get(name);
    if (value == null) {
      String expression = expressions.get(name);
      if (expression == null) {
        throw new Unreadable("nothing defines " + name);
      }
      value = evaluate(expression);
      known.put(name, value);
    }
    return value;
  }
}
