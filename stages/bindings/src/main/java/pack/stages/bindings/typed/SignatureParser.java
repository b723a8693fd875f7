package pack.stages.bindings.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import pack.stages.bindings.model.CType;
import pack.stages.bindings.model.Function;
import pack.stages.bindings.raw.Carrier;

/**
 * Reads a table line such as {@code Event enqueueMarker = clEnqueueMarker(this, out)}. A line that
 * is wrong in itself throws {@link IllegalArgumentException}; one that does not fit this registry
 * throws {@link Absent}.
 */
record SignatureParser(Vocabulary vocabulary) {
  private static final Pattern LINE =
      Pattern.compile("(internal |instance )?(borrowed )?(\\S+) (\\w+) = (\\w+)\\((.*)\\)");
  private static final Pattern COUNT =
      Pattern.compile("(\\w+)\\.(length|bytes)(?: / ([1-9]\\d?))?");

  Signature parse(Tables.Method method) {
    Matcher line = LINE.matcher(Vocabulary.spaced(method.call()));
    if (!line.matches()) {
      throw new IllegalArgumentException("write a method as \"Type name = command(slot, ...)\"");
    }
    Function command = vocabulary.command(line.group(5));
    String declared = line.group(3);
    List<String> items = Vocabulary.items(line.group(6));
    checkCount(command, items.size());
    List<Slot> slots = slots(command, items, declared);
    List<Slot> outs = slots.stream().filter(Slot.Out.class::isInstance).toList();
    Optional<Type> returned = Optional.empty();
    if (outs.isEmpty() && !declared.equals("void")) {
      Carrier carrier = Carrier.of(vocabulary.api.scalar(command.result().type()));
      returned = Optional.of(vocabulary.type(declared, carrier));
      fit(returned.get().kind().carrier() == carrier, command, "the result", declared);
    }
    return new Signature(
        name(line.group(4)),
        command,
        slots,
        new Signature.Result(returned, outs.size() > 1 ? declared : "", line.group(2) != null),
        command.name(),
        new Signature.Extras(
            "internal ".equals(line.group(1)),
            "instance ".equals(line.group(1)),
            method.doc().orElse(""),
            method.first().orElse(""),
            method.with().orElse(""),
            method.then().orElse("")));
  }

  static void checkCount(Function command, int slots) {
    if (slots != command.params().size()) {
      throw new Absent(
          command.name() + " has " + command.params().size() + " parameters, not " + slots);
    }
  }

  /** The slots for the first parameters of a command. */
  List<Slot> slots(Function command, List<String> items, String result) {
    var slots = new ArrayList<Slot>();
    for (String item : items) {
      CType type = command.params().get(slots.size()).type();
      Slot slot = slot(item, type, result);
      fit(fits(slot, type), command, "parameter " + (slots.size() + 1), item);
      slots.add(slot);
    }
    return slots;
  }

  private Slot slot(String item, CType type, String result) {
    Matcher count = COUNT.matcher(item);
    if (count.matches()) {
      boolean bytes = count.group(2).equals("bytes");
      int stride = count.group(3) == null ? 1 : Integer.parseInt(count.group(3));
      return count.group(1).equals("out")
          ? new Slot.Capacity(bytes, "")
          : new Slot.Count(count.group(1), stride, bytes);
    }
    List<String> words = List.of(item.split(" ", -1));
    return switch (words.size()) {
      case 1 -> word(item, type, result);
      case 2 -> pair(words.getFirst(), name(words.getLast()), type);
      case 3 -> triple(words.getFirst(), words.get(1), name(words.getLast()), type);
      default -> throw noSlot(item);
    };
  }

  private Slot word(String word, CType type, String result) {
    return switch (word) {
      case "this" -> new Slot.Receiver();
      case "status" -> new Slot.Status();
      case "data" -> new Slot.Data();
      case "found" -> new Slot.Found();
      case "out" -> new Slot.Out(vocabulary.type(result, vocabulary.pointee(type)), "out");
      case "NULL" -> Slot.Constant.NULL;
      default -> {
        if (word.matches("-?\\d+")) {
          yield new Slot.Constant(word);
        } else if (word.matches("[A-Z]+_\\w+")) {
          yield new Slot.Constant(vocabulary.constant(word, vocabulary.argument(type)));
        }
        throw noSlot(word);
      }
    };
  }

  private Slot pair(String first, String name, CType type) {
    return switch (first) {
      case "source" -> new Slot.Memory(Slot.Use.SOURCE, name);
      case "target" -> new Slot.Memory(Slot.Use.TARGET, name);
      case "kept" -> new Slot.Memory(Slot.Use.KEPT, name);
      case "offset" -> new Slot.Offset(name);
      case "out.length" -> new Slot.Capacity(false, name);
      default -> {
        // A boolean behind a void* is OpenCL's and Windows's: four bytes.
        Carrier flag = type.pointers() > 0 ? Carrier.INT : vocabulary.argument(type);
        yield new Slot.In(vocabulary.type(first, flag), name);
      }
    };
  }

  private Slot triple(String first, String java, String name, CType type) {
    return switch (first) {
      case "out" -> new Slot.Out(vocabulary.type(java, vocabulary.pointee(type)), name);
      case "terminated" -> new Slot.In(vocabulary.type(java, Carrier.INT), name, true);
      case "once", "lasting" -> {
        String bare = java.replace("?", "");
        if (!bare.equals("Runnable") && !vocabulary.tables.callbacks().containsKey(bare)) {
          throw new IllegalArgumentException("there is no callback \"" + bare + "\"");
        }
        yield new Slot.Callback(bare, name, first.equals("once"), !bare.equals(java));
      }
      default -> throw noSlot(first + " " + java + " " + name);
    };
  }

  /** Whether the slot gives what the C parameter takes, so that a slip is not left to crash. */
  private boolean fits(Slot slot, CType type) {
    Carrier argument = vocabulary.argument(type);
    boolean pointer = argument == Carrier.POINTER;
    return switch (slot) {
      case Slot.In in when pointer && type.pointers() > 0 -> pointsTo(type, in.type());
      case Slot.In in -> !in.type().isMany() && in.type().kind().carrier() == argument;
      case Slot.Out out -> type.pointers() > 0 && pointsTo(type, out.type());
      case Slot.Constant constant -> pointer == constant.equals(Slot.Constant.NULL);
      case Slot.Count _, Slot.Capacity _ -> argument == Carrier.INT || argument == Carrier.LONG;
      case Slot.Callback _ -> vocabulary.api.types().callback(type).isPresent();
      default -> pointer;
    };
  }

  private boolean pointsTo(CType pointer, Type type) {
    Carrier element = vocabulary.pointee(pointer);
    if (element == Carrier.VOID) {
      return true;
    }
    if (type.kind() instanceof Kind.Text && !type.isMany()) {
      return element == Carrier.BYTE;
    }
    Carrier given = type.kind().carrier();
    return given == element || (given == Carrier.LONG && element == Carrier.POINTER);
  }

  private static void fit(boolean fits, Function command, String part, String item) {
    if (!fits) {
      throw new Absent("\"" + item + "\" does not fit " + part + " of " + command.name());
    }
  }

  static String name(String name) {
    if (!SourceVersion.isName(name) || name.contains(".")) {
      throw new IllegalArgumentException("\"" + name + "\" is not a Java name");
    }
    return name;
  }

  private static IllegalArgumentException noSlot(String item) {
    return new IllegalArgumentException(
        "\"" + item + "\" is no slot. Write \"Type name\", \"this\", \"out\" or a constant.");
  }
}
