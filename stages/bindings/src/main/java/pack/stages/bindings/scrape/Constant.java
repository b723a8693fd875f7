package pack.stages.bindings.scrape;

import java.math.BigInteger;
import java.util.Locale;
import pack.stages.bindings.model.Scalar;

/** The value of a C expression, with C's rules for arithmetic. */
sealed interface Constant {
  /** An integer or a pointer. The bits are extended to 64 as the type's sign demands. */
  record Whole(long bits, Scalar type) implements Constant {
    public Whole {
      int unused = 64 - 8 * type.bytes();
      bits = type.unsigned() ? bits << unused >>> unused : bits << unused >> unused;
    }
  }

  /** A float or a double. */
  record Real(double value, boolean single) implements Constant {
    public Real {
      value = single ? (double) (float) value : value;
    }
  }

  /** A string literal. */
  record Text(String value) implements Constant {}

  static Constant literal(String token) {
    String text = token.toLowerCase(Locale.ROOT);
    boolean hex = text.startsWith("0x");
    try {
      if (text.contains(".") || text.contains(hex ? "p" : "e")) {
        boolean single = text.endsWith("f");
        return new Real(single ? Float.parseFloat(text) : Double.parseDouble(text), single);
      }
      int end = text.length();
      while (text.charAt(end - 1) == 'u' || text.charAt(end - 1) == 'l') {
        end--;
      }
      int radix = hex ? 16 : text.startsWith("0") ? 8 : 10;
      long bits = Long.parseUnsignedLong(text, hex ? 2 : 0, end, radix);
      boolean unsigned = text.indexOf('u', end) > 0;
      if (text.indexOf('l', end) < 0 && bits >>> 32 == 0) {
        if (bits >>> 31 == 0 && !unsigned) {
          return new Whole(bits, Scalar.I32);
        } else if (unsigned || radix != 10) {
          return new Whole(bits, Scalar.U32);
        }
      }
      return new Whole(bits, unsigned || bits < 0 ? Scalar.U64 : Scalar.I64);
    } catch (NumberFormatException _) {
      throw new Unreadable(token + " is not a number of at most 64 bits");
    }
  }

  default Constant cast(Scalar to) {
    if (to == Scalar.F32 || to == Scalar.F64) {
      return new Real(real(), to == Scalar.F32);
    }
    long bits = this instanceof Whole whole ? whole.bits() : (long) real();
    return new Whole(new Whole(bits, to).bits(), to.bytes() < 4 ? Scalar.I32 : to);
  }

  default Constant apply(String operator, Constant right) {
    if (this instanceof Whole a && right instanceof Whole b) {
      return whole(a, operator, b);
    }
    double a = real();
    double b = right.real();
    double result =
        switch (operator) {
          case "+" -> a + b;
          case "-" -> a - b;
          case "*" -> a * b;
          case "/" -> a / b;
          default -> throw new Unreadable(operator + " needs integers");
        };
    return new Real(result, !isDouble() && !right.isDouble());
  }

  private static Whole whole(Whole left, String operator, Whole right) {
    Scalar type = left.type();
    if (operator.equals("<<") || operator.equals(">>")) {
      if (right.bits() < 0 || right.bits() >= 8L * type.bytes()) {
        throw new Unreadable("it shifts by " + right.bits() + " bits");
      }
      long bits = left.bits();
      int by = (int) right.bits();
      return new Whole(
          operator.equals("<<") ? bits << by : type.unsigned() ? bits >>> by : bits >> by, type);
    }
    // Scalar lists the integers in the order in which C widens them.
    type = type.compareTo(right.type()) > 0 ? type : right.type();
    long a = new Whole(left.bits(), type).bits();
    long b = new Whole(right.bits(), type).bits();
    if (b == 0 && (operator.equals("/") || operator.equals("%"))) {
      throw new Unreadable("it divides by zero");
    }
    long result =
        switch (operator) {
          case "+" -> a + b;
          case "-" -> a - b;
          case "*" -> a * b;
          case "/" -> type.unsigned() ? Long.divideUnsigned(a, b) : a / b;
          case "%" -> type.unsigned() ? Long.remainderUnsigned(a, b) : a % b;
          case "&" -> a & b;
          case "^" -> a ^ b;
          default -> a | b;
        };
    return new Whole(result, type);
  }

  private boolean isDouble() {
    return this instanceof Real real && !real.single();
  }

  private double real() {
    return switch (this) {
      case Real real -> real.value();
      case Whole whole when whole.type() == Scalar.U64 ->
          new BigInteger(Long.toUnsignedString(whole.bits())).doubleValue();
      case Whole whole -> (double) whole.bits();
      case Text _ -> throw new Unreadable("it computes with a string");
    };
  }
}
