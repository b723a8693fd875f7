package pack.stages.bindings.typed;

import pack.stages.bindings.raw.Carrier;

/** {@code Type name} in a table: a component of a record, or a parameter of a callback. */
record Component(Type type, String name) {
  /** {@code carrier} is what holds it in C. */
  static Component parse(String item, Vocabulary vocabulary, Carrier carrier) {
    String[] words = item.split("\\s+", -1);
    if (words.length != 2) {
      throw new IllegalArgumentException("\"" + item + "\" is not \"Type name\"");
    }
    Type type = vocabulary.type(words[0], carrier);
    if (type.isMany() || type.kind().carrier() != carrier) {
      throw new Absent("\"" + item + "\" does not fit a C value that is held as " + carrier.java());
    }
    return new Component(type, SignatureParser.name(words[1]));
  }

  @Override
  public String toString() {
    return type.asParameter() + " " + name;
  }
}
